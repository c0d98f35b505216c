@import campjudge.report.Phrase
@import campjudge.report.Shown
@import campjudge.web.board.RoundWords
@import campjudge.web.data.Round
@import campjudge.web.http.Request
@param campjudge.web.board.BoardPages.Page page
!{var round = page.round();}
!{var now = page.to().now();}
@template.web.layout(frame = page.frame(), title = round == null ? "Scoreboard 成绩榜" : round.title(), content = @`
<div id="board" data-follows="time">
@template.web.board.tabs(to = page.to(), path = round == null ? "/scoreboard" : "/rounds/" + round.id())
@if(round == null)
<h2>${Phrase.SCOREBOARD}</h2>
<p class="quiet">${RoundWords.rule(Round.Rule.IOI)}</p>
@else
<h2>${round.title()}</h2>
<p><b>${RoundWords.state(round, now)}</b> <span class="quiet">· ${round.rule()} · ${RoundWords.rule(round)}</span></p>
<p class="quiet">${RoundWords.times(round)}</p>
<ul class="board-tabs">
@for(var problem : round.problems().stream().filter(page.to()::showsProblem).toList())
<li><a href="/problems/${Request.segment(problem)}">@template.web.title(page.frame(), problem)</a></li>
@endfor
</ul>
@endif
@for(var each : round == null ? page.to().rounds() : java.util.List.of(round))
@template.web.board.freeze(round = each, to = page.to(), practice = round == null)
@endfor
@if(page.table() == null)
<p class="card">${round.hasStarted(now) ? new Phrase("The scoreboard appears when the round ends.", "比赛结束后公布成绩榜。") : new Phrase("The problems appear to students when the round starts.", "比赛开始后向学生公布题目。")}</p>
@else
@if(page.to().viewer().coach() && page.to().rounds().stream().anyMatch(each -> each.isRunning(now) && each.hidesResults(now) && (round == null || each.equals(round))))
<p class="warning">${new Phrase("Only you see the results of an OI round before it ends. Keep this page off the projector.", "OI 赛制结束前，结果仅教练可见，请勿投屏。")}</p>
@endif
$unsafe{page.table()}
@for(var tally : page.own())
<p class="card"><b>@template.web.title(page.frame(), tally.counted().problem())</b> ${new Phrase("Your best in each subtask:", "你的各子任务最高分：")}
@for(var best : tally.subtasks())
· <a href="/submissions/${best.submission()}">${best.result().name()} <b>${Shown.score(best.result().score())}</b> ${Shown.outOf(best.result().maxScore())}</a>
@endfor
</p>
@endfor
@endif
</div>
`)
