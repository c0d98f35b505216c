@import campjudge.report.Phrase
@import campjudge.web.student.*
@param SubmissionPages.Detail page
!{var attempt = page.live().attempt();}
@template.web.layout(frame = page.frame(), title = "#" + attempt.id() + " · " + attempt.problem(), content = @`
<h1>#${attempt.id()} <a href="${Words.problemPath(attempt.problem())}">${attempt.problem()}</a></h1>
<ul class="legend facts">
<li><bdi>${attempt.author().name()}</bdi></li>
<li><time class="local">${attempt.created().toString()}</time></li>
</ul>
@template.web.student.live(page.live())
<section class="card listing">
@template.source(page.source())
</section>
@if(page.frame().viewer().coach())
<form method="post" action="/coach/rejudge">
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
<input type="hidden" name="submission" value="${attempt.id()}">
<button id="rejudge">${new Phrase("Rejudge", "重新评测")}</button>
</form>
@endif
`)
