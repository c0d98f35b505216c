@import campjudge.report.*
@import campjudge.web.camp.Board
@import java.time.Instant
@import java.util.function.Function
@param Board board
@param Instant start
@param Function<String, String> link
@param campjudge.web.camp.Titles titles
<div class="card scroll">
<table class="scoreboard">
<thead><tr>
<th scope="col" aria-sort="ascending"><button type="button">${Phrase.RANK}</button></th>
<th scope="col" class="name"><button type="button">${Phrase.NAME}</button></th>
<th scope="col" data-first="descending"><button type="button">${Phrase.SOLVED}</button></th>
<th scope="col"><button type="button">${Phrase.PENALTY}</button></th>
@for(var problem : board.problems())
<th scope="col" data-first="descending"><button type="button" title="${problem}">${titles.of(problem)}</button></th>
@endfor
</tr></thead>
<tbody>
@for(var line : board.lines())
<tr>
<td data-value="${line.rank()}">${line.rank()}</td>
<th scope="row" class="name"><a href="${link.apply(line.student().name())}">${line.student().name()}</a></th>
<td class="total" data-value="${line.score()}">${Shown.score(line.score())}</td>
<td data-value="${line.penalty()}">${line.penalty()}</td>
@for(var tally : line.tallies())
@if(tally.solved())
<td data-value="${1.0 / (1 + tally.minute(start))}"><span class="points full">+${tally.rejected() == 0 ? "" : String.valueOf(tally.rejected())} <small>${tally.minute(start)}′${tally.judgeError() ? " JE" : ""}</small></span></td>
@elseif(tally.frozen() > 0)
<td data-value="0"><span class="points low">? <small>${tally.rejected()} + ${tally.frozen()}${tally.judgeError() ? " JE" : ""}</small></span></td>
@elseif(tally.judgeError())
<td data-value="0"><span class="points JE">JE</span></td>
@elseif(tally.rejected() > 0)
<td data-value="${-tally.rejected()}"><span class="points zero">−${tally.rejected()}</span></td>
@else
<td class="quiet" data-value="-Infinity">${tally.waiting() ? "…" : "–"}</td>
@endif
@endfor
</tr>
@endfor
</tbody>
</table>
</div>
<p class="quiet">${new Phrase("+2 35′ means solved in minute 35 after 2 rejected tries; −2 means 2 rejected tries.", "+2 35′ 表示错误 2 次后于第 35 分钟通过；−2 表示已错误 2 次。")}</p>
