@import campjudge.report.Phrase
@import campjudge.web.camp.Times
@param campjudge.web.data.Round round
@param campjudge.web.camp.Visibility to
@param boolean practice
@if(round.isFrozen(to.now()))
<p class="warning">@if(practice)<b>${round.title()}</b> · @endif${new Phrase("Frozen since", "封榜时间")} ${Times.shown(round.freezes())} ·
@if(to.viewer().coach())
${new Phrase("Only you see these results. Keep this page off the projector.", "以下为真实成绩，仅教练可见，请勿投屏。")}
<a href="/rounds/${round.id()}?as=student">${new Phrase("The frozen scoreboard", "查看学生所见的榜单")}</a>
@elseif(practice)
${new Phrase("Later submissions to its problems are left out for now.", "此后对其题目的提交暂不计入。")}
@else
${new Phrase("? 1 + 2 means 1 rejected try before the freeze and 2 tries since.", "? 1 + 2 表示封榜前错误 1 次，封榜后提交 2 次。")}
@endif
</p>
@elseif(round.freezes() != null && !practice)
<p class="quiet">${new Phrase("The scoreboard freezes at", "封榜时间")} ${Times.shown(round.freezes())}</p>
@endif
