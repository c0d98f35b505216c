@import campjudge.grade.Verdict
@import campjudge.report.Phrase
@import campjudge.web.coach.TestPages
@param campjudge.web.data.Attempt attempt
@param campjudge.grade.SubmissionResult result
@if(result.verdict() != Verdict.CE)
<details id="test-files">
<summary>${new Phrase("Each test's input, answer and output", "查看、下载各测试点的输入、答案与输出")}</summary>
<ul class="board-tabs">
@for(int i = 0; i < result.tests().size(); i++)
!{var test = result.tests().get(i);}
<li><a href="${TestPages.path(attempt.problem(), i + 1, test.name(), "") + "&submission=" + attempt.id()}">${test.name()} <b class="verdict ${test.verdict()}">${test.verdict()}</b></a></li>
@endfor
</ul>
</details>
@endif
