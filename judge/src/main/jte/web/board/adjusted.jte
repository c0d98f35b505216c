@import campjudge.contest.AdjustMessage
@import campjudge.report.Phrase
@import campjudge.web.camp.AdjustedTally
@import java.util.List
@param campjudge.web.http.Frame frame
@param List<AdjustedTally> tallies
@if(!tallies.isEmpty())
<section class="card adjustments">
<h3>${Phrase.onServer(AdjustMessage.HEADING.with())}</h3>
<ul>
@for(var each : tallies)
<li><a href="/rounds/${each.round().id()}">${each.round().title()}</a> · @if(frame.viewer().coach())<b><bdi>${each.student().name()}</bdi></b> · @endif@template.web.title(frame, each.problem()) · ${Phrase.onServer(each.explanation())}</li>
@endfor
</ul>
</section>
@endif
