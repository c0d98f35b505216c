@import campjudge.contest.summary.*
@import campjudge.report.*
@import campjudge.report.summary.*
@import static campjudge.report.summary.SummaryViewMessage.*
@import java.util.function.Function
@param SummaryView view
@param Function<String, String> link
@param String xlsx
!{var summary = view.summary();}
!{var totals = view.totals();}
@template.report.summary.warnings(summary.hasLowerBound(), summary.sandboxed())
<dl class="figures">
<div><dt>${Phrase.STUDENTS}</dt><dd>${summary.ranking().size()}</dd></div>
<div><dt>${Phrase.BEST}</dt><dd>${totals.best()} <small>${Shown.outOf(summary.maximum())}</small></dd></div>
<div><dt>${MEAN_TOTAL.phrase()}</dt><dd>${totals.mean()}</dd></div>
<div><dt>${Phrase.MEDIAN}</dt><dd>${totals.median()}</dd></div>
</dl>
<nav>
<a href="#contests">${CONTESTS.phrase()}</a>
@if(!summary.allNotes().isEmpty())
<a href="#notes">${Phrase.NOTES} (${summary.allNotes().size()})</a>
@endif
@if(xlsx != null)
<a class="en" href="${xlsx}" download>${DOWNLOAD.phrase().english()}</a><a class="zh" href="${xlsx}?lang=zh" download>${DOWNLOAD.phrase().chinese()}</a>
@endif
</nav>
<h2>${Phrase.SCOREBOARD}</h2>
<p class="quiet">${CELL_RULE.phrase()} ${ABSENCE_RULE.phrase()}</p>
<div class="card scroll">
<table class="scoreboard week${summary.contests().size() > 5 ? " long" : ""}">
<thead><tr>
<th scope="col" aria-sort="ascending"><button type="button">${Phrase.RANK}</button></th>
<th scope="col" class="name"><button type="button">${Phrase.NAME}</button></th>
<th scope="col" data-first="descending"><button type="button">${summary.hasPenalties() ? Phrase.SOLVED : Phrase.TOTAL}</button><small>${Shown.outOf(summary.maximum())}</small></th>
@if(summary.hasPenalties())
<th scope="col"><button type="button">${Phrase.PENALTY}</button></th>
@endif
<th scope="col" data-first="descending"><button type="button">${Phrase.MEAN}</button></th>
<th scope="col" data-first="descending"><button type="button">${PERCENT.phrase()}</button></th>
<th scope="col" data-first="descending"><button type="button">${PROGRESS.phrase()}</button></th>
@for(var contest : summary.contests())
<th scope="col" data-first="descending"><button type="button">${contest.title()}</button><small>${Shown.outOf(contest.maximum())}</small></th>
@endfor
</tr></thead>
<tbody>
@for(var row : summary.ranking())
<tr>
<td data-value="${row.rank()}">${row.rank()}</td>
<th scope="row" class="name"><a href="${link.apply(row.contestant())}">${row.contestant()}</a></th>
<td class="total" data-value="${row.total()}">${SummaryView.total(row)}</td>
@if(summary.hasPenalties())
<td data-value="${row.penalty()}">${row.penalty()}</td>
@endif
<td data-value="${row.mean().orElse(Double.NEGATIVE_INFINITY)}">${SummaryView.mean(row)}</td>
<td data-value="${summary.percent(row).orElse(Double.NEGATIVE_INFINITY)}">${view.percent(row)}</td>
<td data-value="${view.climb(row)}">@template.report.summary.ranks(view, row, false)</td>
@for(int i = 0; i < row.results().size(); i++)
@if(row.results().get(i).isEmpty())
<td class="quiet" data-value="-Infinity"><small>${ABSENT.phrase()}</small></td>
@else
!{var result = row.results().get(i).get();}
<td data-value="${-result.rank()}"><span class="points ${view.columns().get(i).shade(result)}">${SummaryView.score(result)} <small>#${result.rank()}</small></span></td>
@endif
@endfor
</tr>
@endfor
</tbody>
</table>
</div>
@if(summary.ranking().stream().anyMatch(Summary.Row::isAdjusted))
<h2>${APPEALS.phrase()}</h2>
<ul class="card notes">
@for(var row : summary.ranking())
@for(var appeal : view.appeals(row))
<li><b><bdi>${row.contestant()}</bdi></b> ${Phrase.of(appeal)}</li>
@endfor
@endfor
</ul>
@endif
<h2 id="contests">${CONTESTS.phrase()}</h2>
<div class="contests">
@for(var column : view.columns())
<section class="card">
<h3>${column.contest().title()}</h3>
<ul class="legend">
<li>${Phrase.STUDENTS} <b>${column.present()}</b></li>
<li>${Phrase.BEST} <b>${column.spread().best()}</b></li>
<li>${Phrase.MEAN} <b>${column.spread().mean()}</b></li>
<li>${Phrase.MEDIAN} <b>${column.spread().median()}</b></li>
</ul>
@template.bands(column.spread(), column.contest().maximum())
</section>
@endfor
<section class="card">
<h3>${Phrase.TOTAL}</h3>
@template.bands(totals, summary.maximum())
</section>
</div>
@template.report.summary.notes(summary.allNotes())
