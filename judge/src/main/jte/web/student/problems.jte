@import campjudge.report.Phrase
@import campjudge.web.student.*
@param ProblemPages.Listing page
@template.web.layout(frame = page.frame(), title = "Problems", content = @`
<div id="problems" data-follows="problems submissions">
@for(var round : page.rounds())
@template.web.student.round(frame = page.frame(), round = round, now = page.to().now())
@endfor
<h1>${Phrase.PROBLEMS}</h1>
@if(page.lines().isEmpty())
<p class="card quiet">${new Phrase("No problem is open yet.", "暂无开放的题目。")}</p>
@else
<div class="card scroll">
<table class="list">
<thead><tr><th>${Words.PROBLEM}</th><th>${new Phrase("Best", "最好成绩")}</th><th>${new Phrase("Tries", "提交次数")}</th></tr></thead>
<tbody>
@for(var line : page.lines())
<tr>
<td><a href="${Words.problemPath(line.name())}"><b>@template.web.title(page.frame(), line.name())</b></a></td>
@if(line.best() == null)
<td class="quiet">–</td><td class="quiet">0</td>
@else
<td><a href="/submissions/${line.best().id()}">@template.web.student.mark(line.best())</a> @template.web.follow.late(page.to(), line.best())</td>
<td><a href="/submissions?problem=${campjudge.web.http.Request.segment(line.name())}">${line.tries()}</a></td>
@endif
</tr>
@endfor
</tbody>
</table>
</div>
@endif
@template.web.board.adjusted(page.frame(), page.adjusted())
</div>
`)
