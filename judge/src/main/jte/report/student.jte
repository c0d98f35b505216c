@import campjudge.report.contest.*
@import campjudge.report.*
@param Pages.Student page
@template.report.page(title = page.row().contestant() + " · " + page.title(), chinese = page.edition().chinese(), heading = @`<p>${page.title()} · ${page.edition().dateLine()}</p><h1>${page.row().contestant()}</h1>`, body = @`
@template.warnings(judgeError = page.row().hasJudgeError(), sandboxed = page.sandboxed())
<dl class="figures">
<div><dt>${Phrase.TOTAL}</dt><dd>${Shown.total(page.row())} <small>${Shown.outOf(page.work().stream().map(Pages.Work::column))}</small></dd></div>
<div><dt>${Phrase.RANK}</dt><dd>${page.row().rank()}</dd></div>
</dl>
@for(int i = 0; i < page.work().size(); i++)
!{var work = page.work().get(i);}
<section class="card" id="problem-${i + 1}">
<h2><span>${work.column().name()} @template.weight(work.column().weight())</span>@if(work.entry().isPresent() || page.row().adjusted(i).isPresent()) <span class="points ${Shown.shade(page.row(), i, work.column().maxPoints())}">${Shown.points(page.row(), i)} <small>${Shown.outOf(work.column().maxPoints())}</small></span>@endif</h2>
@if(page.row().adjusted(i).isPresent())
<p class="warning adjustments"><b>${AdjustedScore.MARK} ${Phrase.of(campjudge.contest.AdjustMessage.HEADING.with())}</b> ${Phrase.of(AdjustedScore.explain(page.row(), i))}</p>
@endif
@if(work.entry().isEmpty())
!{var rejection = Rejection.of(page.notes(), page.row().contestant(), work.column().name()).orElse(null);}
@if(rejection == null)
<p class="quiet">${Phrase.NOTHING}</p>
@else
<p class="warning"><b>${rejection.heading()}</b><br>${rejection.reason()}</p>
@endif
@else
!{var entry = work.entry().get();}
<p>${Phrase.of(entry.result().verdict())} <span class="quiet">· ${entry.result().source()}</span></p>
@template.failure(entry.result())
@template.tests(result = entry.result(), weight = work.column().weight())
@for(var source : work.sources())
@template.source(source)
@endfor
@endif
</section>
@endfor
@template.notes(page.notes())
`)
