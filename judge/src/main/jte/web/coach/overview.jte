@import campjudge.report.Phrase
@import campjudge.web.student.Words
@param campjudge.web.coach.Overview page
@template.web.layout(frame = page.frame(), title = "Coach 教练", content = @`
<div id="figures" data-follows="submissions">
<dl class="figures">
<div><dt>${Phrase.STUDENTS}</dt><dd><a href="#accounts">${page.students().size()}</a></dd></div>
<div><dt>${Phrase.PROBLEMS}</dt><dd><a href="#problems">${page.problems().size()}</a></dd></div>
<div><dt>${new Phrase("Waiting to be graded", "等待评测")}</dt><dd id="queue">${page.waiting()}</dd></div>
</dl>
@for(var problem : page.failedRejudges())
<p class="warning"><a href="/coach/submissions?problem=${campjudge.web.http.Request.segment(problem)}">@template.web.title(page.frame(), problem)</a>: ${Words.REJUDGE_FAILED}</p>
@endfor
</div>
<ul class="board-tabs">
<li><a href="/coach/submissions">${new Phrase("All submissions", "全部提交")}</a></li>
<li><a class="en" href="/coach/report.zip">Download the practice report</a><a class="zh" href="/coach/report.zip?lang=zh">下载练习报告</a></li>
<li><a href="/coach/similar">${new Phrase("Similar programs in practice", "练习代码查重")}</a></li>
</ul>
@template.web.coach.rounds(page)
@template.web.coach.problems(page)
@template.web.coach.accounts(page)
@template.web.coach.backups(page.backups())
`)
