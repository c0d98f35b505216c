@import campjudge.report.Phrase
@import campjudge.web.coach.AdjustmentPage
@import campjudge.web.student.*
@param SubmissionPages.Detail page
!{var attempt = page.live().attempt();}
@template.web.layout(frame = page.frame(), title = "#" + attempt.id() + " · " + page.frame().titles().plain(attempt.problem()), head = @`
@template.web.student.codemirror()
<script src="/static/codemirror/addon/runmode/runmode.js" defer></script>
<script src="/static/highlight.js${Assets.VERSION}" defer></script>
`, content = @`
<h1>#${attempt.id()} <a href="${Words.problemPath(attempt.problem())}">@template.web.title(page.frame(), attempt.problem())</a></h1>
<ul class="legend facts">
<li><bdi>${attempt.author().name()}</bdi></li>
<li>${campjudge.web.camp.Times.shown(attempt.created())}</li>
</ul>
!{var missed = page.to().missedRound(attempt).orElse(null);}
@if(missed != null)
<p id="late" class="warning" role="alert"><a href="/rounds/${missed.id()}"><b>${missed.title()}</b></a> ${new Phrase("had ended when this submission arrived. It is graded as practice, and does not count for the round.", "结束后才收到本次提交。它按练习评测，不计入比赛成绩。")}</p>
@endif
<div id="adjusted" data-follows="submissions">
@template.web.board.adjusted(page.frame(), page.adjusted())
</div>
@template.web.student.live(page.live())
<section class="card listing">
@for(var source : page.sources())
<figure data-language="${page.language()}">
<figcaption>
<a id="edit" href="${Words.problemPath(attempt.problem())}?from=${attempt.id()}">${new Phrase("Edit", "编辑")}</a>
@template.web.student.copy()
<a id="download" href="/submissions/${attempt.id()}/download">${new Phrase("Download", "下载")}</a>
</figcaption>
@template.source(source)
</figure>
@endfor
@if(page.outputs() != null)
<p class="names"><a href="/submissions/${attempt.id()}/download">${new Phrase("Outputs handed in", "已提交的输出")}</a> @for(String name : page.outputs().present())<code>${name}</code> @endfor</p>
@if(!page.outputs().missing().isEmpty())
<p id="missing" class="names">${new Phrase("Not handed in, and so worth 0:", "未提交，计 0 分：")} @for(String name : page.outputs().missing())<code>${name}</code> @endfor</p>
@endif
@if(!page.outputs().warning().isEmpty())
<p class="warning">${Phrase.onServer(page.outputs().warning())}</p>
@endif
@endif
</section>
@if(page.frame().viewer().coach())
<form method="post" action="/coach/rejudge">
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
<input type="hidden" name="submission" value="${attempt.id()}">
<button id="rejudge">${new Phrase("Rejudge", "重新评测")}</button>
@if(attempt.round() != null && !attempt.author().coach() && page.to().round(attempt.round()).filter(round -> AdjustmentPage.isOffered(round, page.to().now())).isPresent())
<a id="adjust" href="${AdjustmentPage.address(attempt.round())}?account=${attempt.author().id()}&amp;problem=${campjudge.web.http.Request.segment(attempt.problem())}">${new Phrase("Adjust the score", "调整分数")}</a>
@endif
</form>
@endif
`)
