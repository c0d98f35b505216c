@import campjudge.report.Phrase
@param campjudge.web.camp.Visibility to
@param campjudge.web.data.Attempt attempt
@if(to.missedRound(attempt).isPresent())
<small class="late">${new Phrase("After the round: not counted", "赛后提交，不计入比赛")}</small>
@endif
