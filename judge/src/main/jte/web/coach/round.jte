@import campjudge.report.Phrase
@import campjudge.web.board.RoundWords
@import campjudge.web.coach.RoundForms
@param RoundForms.Edit page
!{var round = page.round();}
@template.web.layout(frame = page.frame(), title = round.title(), content = @`
<h2>${round.title()}</h2>
<p><b>${RoundWords.state(round, page.now())}</b> <span class="quiet">· ${RoundWords.times(round)}</span></p>
@if(round.isRunning(page.now()))
<p class="warning">${new Phrase("Changes take effect at once. Leaving OI rules shows students their results. A problem that you take out is hidden, and its submissions count again only if you put it back.", "修改立即生效。由 OI 改为其他赛制会向学生公布结果。移出的题目将被隐藏，其提交在重新加入后才再计分。")}</p>
@endif
<div class="card">
@template.web.coach.form(frame = page.frame(), action = "/coach/rounds/" + round.id(), content = @`
<input type="hidden" name="version" value="${RoundForms.version(round, page.now())}">
@template.web.coach.roundFields(frame = page.frame(), readable = page.readable(), now = page.now(), round = round)
<button type="submit" class="primary">${new Phrase("Save", "保存")}</button>
`)
</div>
`)
