@import campjudge.contest.Standings
@import campjudge.grade.Verdict
@import campjudge.report.*
@import campjudge.report.contest.Rejection
@import java.util.function.Function
@param Standings standings
@param Function<String, String> link
@param Function<String, Phrase> titles = null
!{var rejected = standings.notes().stream().filter(note -> note.kind().rejects()).toList();}
<div class="card scroll">
<table class="scoreboard">
<thead><tr>
<th scope="col" aria-sort="ascending"><button type="button">${Phrase.RANK}</button></th>
<th scope="col" class="name"><button type="button">${Phrase.NAME}</button></th>
<th scope="col" data-first="descending"><button type="button">${Phrase.TOTAL}</button><small>${Shown.outOf(standings.problems().stream())}</small></th>
@if(standings.hasPenalties())
<th scope="col"><button type="button">${Phrase.PENALTY}</button></th>
@endif
@for(var column : standings.problems())
<th scope="col" data-first="descending"><button type="button" title="${titles == null ? null : column.name()}">@if(titles == null)${column.name()}@else${titles.apply(column.name())}@endif</button><small>${Shown.outOf(column.maxPoints())}</small></th>
@endfor
</tr></thead>
<tbody>
@for(var row : standings.ranking())
!{String address = link.apply(row.contestant());}
<tr>
<td data-value="${row.rank()}">${row.rank()}</td>
<th scope="row" class="name"><a href="${address}">${row.contestant()}</a></th>
<td class="total" data-value="${row.score()}">${Shown.total(row)}</td>
@if(row.penalty().isPresent())
<td data-value="${row.penalty().get().minutes()}">${row.penalty().get().minutes()}</td>
@endif
@for(int i = 0; i < row.entries().size(); i++)
@if(row.entries().get(i).isEmpty() && row.adjusted(i).isEmpty())
!{var rejection = Rejection.of(rejected, row.contestant(), standings.problems().get(i).name()).orElse(null);}
<td class="quiet" data-value="-Infinity">@if(rejection == null)–@else<a class="rejected" href="${address == null ? null : address + "#problem-" + (i + 1)}">${rejection.label()}</a>@endif</td>
@else
!{var verdict = row.entries().get(i).map(entry -> entry.result().verdict()).orElse(null);}
<td data-value="${row.points(i).orElse(0)}"><a class="points ${Shown.shade(row, i, standings.problems().get(i).maxPoints())}" href="${address == null ? null : address + "#problem-" + (i + 1)}">${Shown.points(row, i)}@if(verdict != null && verdict != Verdict.AC && verdict != Verdict.JE) <small>${verdict}</small>@endif</a></td>
@endif
@endfor
</tr>
@endfor
</tbody>
</table>
</div>
@template.adjustments(standings = standings, titles = titles)
