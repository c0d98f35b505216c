@import campjudge.report.*
@param campjudge.web.data.Attempt attempt
!{var mark = attempt.mark();}
@if(mark == null)
<span class="quiet">${attempt.waiting() ? new Phrase("Waiting", "等待评测") : new Phrase("Hidden until the round ends", "比赛结束后公布")}</span>
@else
<b class="verdict ${mark.verdict()}">${mark.verdict()}</b>
@if(mark.verdict() != campjudge.grade.Verdict.JE)
<b>${Shown.score(mark.score())}</b> <small class="quiet">${Shown.outOf(mark.maxScore())}</small>
@endif
@endif
