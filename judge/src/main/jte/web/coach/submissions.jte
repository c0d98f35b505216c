@import campjudge.grade.Verdict
@import campjudge.report.*
@import campjudge.web.coach.SubmissionList
@import campjudge.web.data.Attempts
@import java.util.Objects
@param SubmissionList page
!{var filter = page.filter();}
@template.web.layout(frame = page.frame(), title = "Submissions 提交记录", content = @`
<h2>${new Phrase("All submissions", "全部提交")}</h2>
<div class="card coach-filter">
<form method="get" action="/coach/submissions" class="coach-form">
<label>${Phrase.NAME} <select name="account"><option value="">–</option>
@for(var student : page.students())
<option value="${student.id()}" selected="${Objects.equals(filter.account(), student.id())}">${student.name()}</option>
@endfor
</select></label>
<label>${new Phrase("Problem", "题目")} <select name="problem"><option value="">–</option>
@for(var item : page.problems())
<option value="${item.name()}" selected="${item.name().equals(filter.problem())}">${page.frame().titles().withName(item.name())}</option>
@endfor
</select></label>
<label>${new Phrase("Round", "比赛")} <select name="round"><option value="">–</option>
@for(var round : page.to().rounds())
<option value="${round.id()}" selected="${Objects.equals(filter.round(), round.id())}">${round.title()}</option>
@endfor
</select></label>
<button type="submit">${new Phrase("Filter", "筛选")}</button>
</form>
@if(!filter.equals(Attempts.Filter.ALL) && !page.attempts().isEmpty())
@template.web.coach.form(frame = page.frame(), action = "/coach/rejudge", content = @`
<input type="hidden" name="submission" value="${filter.id()}">
<input type="hidden" name="account" value="${filter.account()}">
<input type="hidden" name="problem" value="${filter.problem()}">
<input type="hidden" name="round" value="${filter.round()}">
<button type="submit">${new Phrase("Rejudge all that match", "重测全部筛选结果")}</button>
`)
@endif
</div>
<div id="submissions" data-follows="submissions">
@template.web.board.adjusted(page.frame(), page.adjusted())
@if(page.attempts().isEmpty())
<p class="card quiet">${Phrase.NOTHING}</p>
@else
<div class="card scroll">
<table class="list coach-table">
<thead><tr><th>#</th><th>${Phrase.NAME}</th><th>${new Phrase("Problem", "题目")}</th><th>${Phrase.RESULT}</th><th>${new Phrase("Submitted", "提交时间")}</th><th></th></tr></thead>
<tbody>
@for(var attempt : page.attempts())
!{var mark = attempt.mark();}
<tr id="submission-${attempt.id()}">
<td><a href="/submissions/${attempt.id()}">${attempt.id()}</a></td>
<td>${attempt.author().name()}</td>
<td>@template.web.title(page.frame(), attempt.problem())</td>
<td><a href="/submissions/${attempt.id()}">
@if(mark != null)
<b class="verdict ${mark.verdict()}">${mark.verdict()}</b> ${mark.verdict() == Verdict.JE ? "" : Shown.score(mark.score())}
@endif
@if(attempt.waiting())
<span class="quiet">${new Phrase("Grading…", "评测中…")}</span>
@elseif(attempt.rejudgeFault() != null)
<span class="quiet">${campjudge.web.student.Words.REJUDGE_FAILED}</span>
@endif
</a> @template.web.follow.late(page.to(), attempt)</td>
<td class="quiet">${campjudge.web.camp.Times.shown(attempt.created())}</td>
<td>@template.web.coach.form(frame = page.frame(), action = "/coach/rejudge", content = @`<button type="submit" name="submission" value="${attempt.id()}">${new Phrase("Rejudge", "重测")}</button>`)</td>
</tr>
@endfor
</tbody>
</table>
</div>
@endif
@if(page.older() != null)
<p><a rel="next" href="${page.older()}">${new Phrase("Older", "更早的提交")} →</a></p>
@endif
</div>
`)
