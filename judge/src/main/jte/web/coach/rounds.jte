@import campjudge.report.contest.SimilarPage
@import campjudge.report.Phrase
@import campjudge.web.board.RoundWords
@import campjudge.web.camp.Catalog
@import campjudge.web.coach.AdjustmentPage
@param campjudge.web.coach.Overview page
<h2 id="rounds">${new Phrase("Rounds", "比赛")}</h2>
<div class="card">
<ul id="round-list" class="coach-rows" data-follows="time">
@for(var round : page.rounds())
<li id="round-${round.id()}">
<span><a href="/rounds/${round.id()}"><b>${round.title()}</b></a> <span class="quiet">${round.rule()} · ${RoundWords.state(round, page.now())}</span><br><small class="quiet">${RoundWords.times(round)}</small></span>
<a href="/coach/rounds/${round.id()}">${new Phrase("Edit", "编辑")}</a>
@if(!round.hasEnded(page.now()))
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/extend", content = @`
<label><input type="number" name="minutes" value="10" min="1" required> ${new Phrase("min", "分钟")}</label>
<button type="submit">${new Phrase("Extend", "延长")}</button>
`)
@if(!round.hasStarted(page.now()))
<details id="cancel-${round.id()}" class="coach-confirm"><summary>${new Phrase("Cancel", "取消")}</summary>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/cancel", content = @`
<button type="submit">${new Phrase("Cancel it, and keep its problems hidden", "取消比赛，题目保持隐藏")}</button>
`)
</details>
@else
<details id="delete-${round.id()}" class="coach-confirm"><summary>${new Phrase("Cancel", "取消")}</summary>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/cancel", content = @`
<button type="submit" name="running" value="yes">${new Phrase("Delete it, hide its problems, and show its submissions as practice", "删除比赛并隐藏题目，提交转为练习并显示结果")}</button>
`)
</details>
<details id="end-${round.id()}" class="coach-confirm"><summary>${new Phrase("End now", "立即结束")}</summary>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/end", content = @`
<button type="submit">${new Phrase("End it, and show its problems and results", "结束并公布题目与结果")}</button>
`)
</details>
@endif
@endif
@if(round.isFrozen(page.now()))
<details id="unfreeze-${round.id()}" class="coach-confirm"><summary>${new Phrase("Unfreeze", "解除封榜")}</summary>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/unfreeze", content = @`
<button type="submit">${new Phrase("Show everyone the true scoreboard", "向所有人公布真实榜单")}</button>
`)
</details>
@endif
@if(AdjustmentPage.isOffered(round, page.now()))
<a href="${AdjustmentPage.address(round.id())}">${new Phrase("Adjust scores", "调整分数")}</a>
@endif
@if(round.hasStarted(page.now()))
<a href="/coach/submissions?round=${round.id()}">${new Phrase("Submissions", "提交记录")}</a>
<a class="en" href="/coach/report.zip?round=${round.id()}">Report</a><a class="zh" href="/coach/report.zip?round=${round.id()}&amp;lang=zh">下载报告</a>
<a href="/coach/similar?round=${round.id()}">${SimilarPage.HEADING}</a>
@endif
</li>
@endfor
</ul>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds", content = @`
@template.web.coach.roundFields(frame = page.frame(), readable = page.problems().stream().filter(Catalog.Ready.class::isInstance).map(Catalog.Item::name).toList(), now = page.now())
<button type="submit" class="primary">${new Phrase("Create the round", "创建比赛")}</button>
`)
</div>
