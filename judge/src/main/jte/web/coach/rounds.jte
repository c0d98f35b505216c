@import campjudge.report.Phrase
@import campjudge.web.board.RoundWords
@import campjudge.web.camp.Catalog
@import campjudge.web.data.Round
@param campjudge.web.coach.Overview page
<h2 id="rounds">${new Phrase("Rounds", "比赛")}</h2>
<div class="card">
<ul class="coach-rows">
@for(var round : page.rounds())
<li>
<span><a href="/rounds/${round.id()}"><b>${round.title()}</b></a> <span class="quiet">${round.rule()} · ${RoundWords.state(round, page.now())}</span></span>
@if(!round.hasEnded(page.now()))
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/extend", content = @`
<label><input type="number" name="minutes" value="10" min="1" required> ${new Phrase("min", "分钟")}</label>
<button type="submit">${new Phrase("Extend", "延长")}</button>
`)
@if(!round.hasStarted(page.now()))
<details class="coach-confirm"><summary>${new Phrase("Cancel", "取消")}</summary>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/cancel", content = @`
<button type="submit">${new Phrase("Cancel it, and keep its problems hidden", "取消比赛，题目保持隐藏")}</button>
`)
</details>
@else
<details class="coach-confirm"><summary>${new Phrase("End now", "立即结束")}</summary>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id() + "/end", content = @`
<button type="submit">${new Phrase("End it, and show its problems and results", "结束并公布题目与结果")}</button>
`)
</details>
@endif
@endif
@if(round.hasStarted(page.now()))
<a href="/coach/submissions?round=${round.id()}">${new Phrase("Submissions", "提交记录")}</a>
<a href="/coach/report.zip?round=${round.id()}">${new Phrase("Report", "下载报告")}</a>
@endif
</li>
@endfor
</ul>
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds", content = @`
<label>${new Phrase("Title", "名称")} <input name="title" maxlength="80" required></label>
<label>${new Phrase("Starts in (min)", "几分钟后开始")} <input type="number" name="startsIn" value="0" min="0" required></label>
<label>${new Phrase("Lasts (min)", "时长（分钟）")} <input type="number" name="minutes" value="180" min="1" required></label>
<fieldset class="stacked"><legend>${new Phrase("Rules", "赛制")}</legend>
@for(var rule : Round.Rule.values())
<label><input type="radio" name="rule" value="${rule}" checked="${rule == Round.Rule.OI}"> <b>${rule}</b> <span class="quiet">${RoundWords.rule(rule)}</span></label>
@endfor
</fieldset>
<fieldset><legend>${Phrase.PROBLEMS}</legend>
@for(var item : page.problems())
@if(item instanceof Catalog.Ready)
<label><input type="checkbox" name="problem" value="${item.name()}"> @template.web.title(page.frame(), item.name())</label>
@endif
@endfor
</fieldset>
<button type="submit" class="primary">${new Phrase("Create the round", "创建比赛")}</button>
`)
</div>
