@import campjudge.report.Phrase
@import campjudge.web.camp.Times
@param campjudge.web.http.Frame frame
@param campjudge.web.data.Clarification shown
@param boolean unread
!{var answer = shown.answer();}
<p class="about">
@if(shown.isAnnouncement())
<b>${new Phrase("Announcement", "公告")}</b>
@elseif(frame.viewer().coach() && shown.asker() != null)
<b><bdi>${shown.asker().name()}</bdi></b>
@else
<b>${shown.isAskedBy(frame.viewer()) ? new Phrase("Your question", "我的提问") : new Phrase("A question", "提问")}</b>
@endif
@if(shown.problem() != null)
<a href="${campjudge.web.student.Words.problemPath(shown.problem())}">@template.web.title(frame, shown.problem())</a>
@endif
<small class="quiet">${Times.shown(answer == null ? shown.created() : answer.written())}</small>
@if(unread)
<span class="count">${new Phrase("New", "新")}</span>
@endif
</p>
@if(!shown.isAnnouncement())
<blockquote class="written">${shown.question()}</blockquote>
<small class="quiet">${answer == null ? new Phrase("Not answered yet", "尚未回复") : answer.toAll() ? new Phrase("Answered to all", "公开回复") : new Phrase("Answered privately", "私下回复")}</small>
@endif
@if(answer != null)
<p class="written">${answer.text()}</p>
@endif
