@import campjudge.report.Phrase
@param campjudge.web.camp.Visibility to
@param String path
@if(!to.rounds().isEmpty())
<ul class="board-tabs">
<li><a href="/scoreboard" aria-current="${path.equals("/scoreboard") ? "page" : null}">${new Phrase("Practice", "练习")}</a></li>
<li><a href="/summary" aria-current="${path.equals("/summary") ? "page" : null}">${campjudge.report.summary.SummaryViewMessage.TITLE.phrase()}</a></li>
@for(var round : to.rounds())
<li><a href="/rounds/${round.id()}" aria-current="${path.equals("/rounds/" + round.id()) ? "page" : null}">${round.title()}</a></li>
@endfor
</ul>
@endif
