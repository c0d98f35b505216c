@import campjudge.contest.summary.*
@import campjudge.report.*
@import campjudge.report.summary.*
@import static campjudge.report.summary.SummaryViewMessage.*
@param SummaryView view
@param Summary.Row row
!{var summary = view.summary();}
!{var columns = view.columns();}
<dl class="figures">
<div><dt>${summary.hasPenalties() ? Phrase.SOLVED : Phrase.TOTAL}</dt><dd>${SummaryView.total(row)} <small>${Shown.outOf(summary.maximum())}</small></dd></div>
@if(summary.hasPenalties())
<div><dt>${Phrase.PENALTY}</dt><dd>${row.penalty()}</dd></div>
@endif
<div><dt>${Phrase.RANK}</dt><dd>${row.rank()} <small>/ ${summary.ranking().size()}</small></dd></div>
<div><dt>${ATTENDED.phrase()}</dt><dd>${row.attendance()} <small>/ ${columns.size()}</small></dd></div>
<div><dt>${Phrase.MEAN}</dt><dd>${SummaryView.mean(row)}</dd></div>
<div><dt>${PERCENT.phrase()}</dt><dd>${view.percent(row)}</dd></div>
</dl>
<section class="card progress">
<figure>
<figcaption>${RANK_CHART.phrase()}</figcaption>
@template.report.summary.ranks(view, row, true)
</figure>
<figure>
<figcaption>${SCORE_CHART.phrase()}</figcaption>
<div class="bars">
@for(int i = 0; i < columns.size(); i++)
!{var column = columns.get(i);}
!{var result = row.results().get(i);}
!{var mean = column.mean();}
<div><b>@if(result.isEmpty())${ABSENT.phrase()}@else${SummaryView.score(result.get())}@endif</b><svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
@if(result.isPresent())<rect class="${column.shade(result.get())}" x=".2" width=".6" height="${column.share(result.get().score())}"></rect>@endif
@if(mean.isPresent())<line x2="1" y1="${column.share(mean.getAsDouble())}" y2="${column.share(mean.getAsDouble())}"></line>@endif
</svg>${column.contest().title()}</div>
@endfor
</div>
<p class="quiet">╌ ${CLASS_MEAN.phrase()}</p>
</figure>
</section>
<div class="card scroll">
<table class="days">
<thead><tr><th scope="col">${CONTESTS.phrase()}</th><th scope="col">${SCORE.phrase()}</th><th scope="col">${Phrase.RANK}</th><th scope="col">${CLASS_MEAN.phrase()}</th><th scope="col">${Phrase.BEST}</th></tr></thead>
<tbody>
@for(int i = 0; i < columns.size(); i++)
!{var column = columns.get(i);}
!{var result = row.results().get(i);}
!{var mean = column.mean();}
<tr><th scope="row">${column.contest().title()}</th>
@if(result.isEmpty())
<td class="quiet" colspan="2">${ABSENT.phrase()}</td>
@else
<td><b>${SummaryView.score(result.get())}</b> <small>${Shown.outOf(column.contest().maximum())}</small></td>
<td>${result.get().rank()} <small>/ ${column.present()}</small></td>
@endif
<td>${mean.isPresent() ? Scores.brief(mean.getAsDouble()) : "–"}</td><td>${column.spread().best()}</td></tr>
@endfor
</tbody>
</table>
</div>
@if(row.isAdjusted())
<h2>${APPEALS.phrase()}</h2>
<ul class="card notes">
@for(var appeal : view.appeals(row))
<li>${Phrase.of(appeal)}</li>
@endfor
</ul>
@endif
