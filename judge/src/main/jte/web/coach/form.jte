@import campjudge.web.http.Frame
@import gg.jte.Content
@param Frame frame
@param String action
@param Content content
<form method="post" action="${action}" class="coach-form">
<input type="hidden" name="csrf" value="${frame.csrf()}">
${content}
</form>
