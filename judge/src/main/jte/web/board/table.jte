@import campjudge.report.Phrase
@import campjudge.web.data.Round
@param campjudge.web.board.BoardPages.Table table
!{var board = table.standings().board();}
@template.warnings(judgeError = board.hasJudgeError(), sandboxed = table.standings().camp().sandboxed)
@if(board.rule() == Round.Rule.ICPC)
@template.web.board.icpc(board = board, start = table.round().starts(), link = table.links(), titles = table.titles())
@else
@template.scoreboard(standings = table.standings().summary(), link = table.links(), titles = table.titles()::of)
@endif
@if(board.isWaiting())
<p class="quiet">${new Phrase("Some submissions are still being graded.", "尚有提交正在评测。")}</p>
@endif
