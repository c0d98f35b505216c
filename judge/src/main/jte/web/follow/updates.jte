@import campjudge.report.Phrase
@import campjudge.web.data.Clarification
@import java.util.stream.Collectors
@param campjudge.web.follow.Updates updates
!{var unread = updates.unread();}
<div id="unread" aria-live="polite" data-now="${updates.now().toEpochMilli()}" data-stamp="${updates.stamp().hex()}" data-count="${unread.size()}">
@if(!unread.isEmpty() && updates.frame().viewer().coach())
<p class="card"><a href="/questions">${new Phrase("Questions waiting for an answer: " + unread.size(), unread.size() + " 个提问待回复")}</a></p>
@elseif(!unread.isEmpty())
<form class="card" method="post" action="/questions/read">
<input type="hidden" name="csrf" value="${updates.frame().csrf()}">
<input type="hidden" name="read" value="${unread.stream().map(Clarification::key).collect(Collectors.joining(" "))}">
<div class="messages">
@for(var each : unread)
<article>@template.web.follow.clarification(frame = updates.frame(), shown = each, unread = false)</article>
@endfor
</div>
<button id="mark-read">${new Phrase("Mark as read", "标为已读")}</button>
</form>
@endif
</div>
