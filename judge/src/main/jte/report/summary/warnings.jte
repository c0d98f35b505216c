@import campjudge.contest.summary.*
@import campjudge.report.*
@import campjudge.report.summary.*
@import static campjudge.report.summary.SummaryViewMessage.*
@param boolean lowerBound
@param boolean sandboxed
@if(lowerBound)
<p class="warning">${LOWER_BOUNDS.phrase()}</p>
@endif
@template.warnings(judgeError = false, sandboxed = sandboxed)
