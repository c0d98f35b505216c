@import campjudge.contest.AdjustMessage
@import campjudge.report.*
@import java.util.function.Function
@param campjudge.contest.Standings standings
@param Function<String, Phrase> titles = null
!{var scores = AdjustedScore.in(standings);}
@if(!scores.isEmpty())
<section class="card adjustments">
<h3>${AdjustedScore.MARK} ${Phrase.of(AdjustMessage.HEADING.with())}</h3>
<ul>
@for(var score : scores)
<li><b><bdi>${score.contestant()}</bdi></b> · @if(titles == null)${score.problem()}@else${titles.apply(score.problem())}@endif · ${Phrase.of(score.explanation())}</li>
@endfor
</ul>
</section>
@endif
