@import campjudge.report.Phrase
@import campjudge.web.student.*
@param SubmissionPages.History page
@template.web.layout(frame = page.frame(), title = "My submissions", content = @`
<h1>${Words.MY_SUBMISSIONS}</h1>
<div id="history" data-follows="submissions">
@template.web.board.adjusted(page.frame(), page.adjusted())
@if(page.attempts().isEmpty())
<p class="card quiet">${Phrase.NOTHING}</p>
@else
<div class="card scroll">
<table class="list">
<thead><tr><th>#</th><th>${Words.PROBLEM}</th><th>${Phrase.RESULT}</th><th>${new Phrase("Submitted", "提交时间")}</th></tr></thead>
<tbody>
@for(var attempt : page.attempts())
<tr id="submission-${attempt.id()}">
<td><a href="/submissions/${attempt.id()}">${attempt.id()}</a></td>
<td><a href="${Words.problemPath(attempt.problem())}">@template.web.title(page.frame(), attempt.problem())</a></td>
<td><a href="/submissions/${attempt.id()}">@template.web.student.mark(attempt)</a> @template.web.follow.late(page.to(), attempt)</td>
<td class="quiet">${campjudge.web.camp.Times.shown(attempt.created())}</td>
</tr>
@endfor
</tbody>
</table>
</div>
@endif
@if(page.older() != null)
<p><a href="${page.older()}">${new Phrase("Older submissions", "更早的提交")}</a></p>
@endif
</div>
`)
