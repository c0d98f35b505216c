@import campjudge.contest.Adjustment
@import campjudge.report.*
@import campjudge.web.coach.AdjustmentPage
@param AdjustmentPage page
!{var round = page.round();}
!{var address = AdjustmentPage.address(round.id());}
@template.web.layout(frame = page.frame(), title = round.title(), content = @`
<h2><a href="/rounds/${round.id()}">${round.title()}</a> · ${new Phrase("Adjust scores", "调整分数")}</h2>
<div class="card">
@template.web.coach.form(frame = page.frame(), action = address, content = @`
<label>${Phrase.NAME} <select name="account" required><option value="">–</option>
@for(var student : page.students())
<option value="${student.id()}" selected="${String.valueOf(student.id()).equals(page.account())}">${student.name()}</option>
@endfor
</select></label>
<label>${new Phrase("Problem", "题目")} <select name="problem" required><option value="">–</option>
@for(var problem : round.problems())
<option value="${problem}" selected="${problem.equals(page.problem())}">${page.frame().titles().withName(problem)}</option>
@endfor
</select></label>
<label>${new Phrase("Points, + or −", "加减分")} <input type="number" name="points" step="any" required></label>
<label class="wide">${new Phrase("Reason", "理由")} <input class="wide" name="reason" maxlength="${Adjustment.MAX_REASON_LENGTH}" required></label>
<button type="submit" class="primary">${new Phrase("Adjust", "调整")}</button>
`)
<p class="quiet">${new Phrase("Everyone who can see the scoreboard sees the reason. An adjustment stays after a rejudge, until you remove it.", "能看到成绩榜的人都能看到理由。重测后调整依然有效，直到你将其删除。")}</p>
</div>
@if(!page.stored().isEmpty())
<ul class="card coach-rows">
@for(var each : page.stored())
<li id="adjustment-${each.id()}">
<span><b><bdi>${each.student().name()}</bdi></b> · @template.web.title(page.frame(), each.problem()) · ${Phrase.onServer(AdjustedScore.explain(each.adjustment()))}
@if(!round.problems().contains(each.problem()))
<small class="quiet">${new Phrase("It does not count while the problem is out of the round.", "该题已移出比赛，此调整不计入成绩。")}</small>
@endif
</span>
<details class="coach-confirm"><summary>${new Phrase("Remove", "删除")}</summary>
@template.web.coach.form(frame = page.frame(), action = address + "/remove", content = @`
<button type="submit" name="adjustment" value="${each.id()}">${new Phrase("Remove this adjustment", "确认删除")}</button>
`)
</details>
</li>
@endfor
</ul>
@endif
@template.web.board.adjusted(page.frame(), page.adjusted())
`)
