@import campjudge.report.contest.Pages
@import campjudge.report.*
@param Pages.Student page
@template.report.page(title = page.row().contestant() + " · " + page.title(), heading = @`<p>${page.title()}</p><h1>${page.row().contestant()}</h1>`, body = @`
@template.warnings(judgeError = page.row().hasJudgeError(), sandboxed = page.sandboxed())
<dl class="figures">
<div><dt>${Phrase.TOTAL}</dt><dd>${Shown.total(page.row())} <small>${Shown.outOf(page.work().stream().map(Pages.Work::column))}</small></dd></div>
<div><dt>${Phrase.RANK}</dt><dd>${page.row().rank()}</dd></div>
</dl>
@for(int i = 0; i < page.work().size(); i++)
!{var work = page.work().get(i);}
<section class="card" id="problem-${i + 1}">
@if(work.entry().isEmpty())
<h2>${work.column().name()}</h2>
<p class="quiet">${Phrase.NOTHING}</p>
@else
!{var entry = work.entry().get();}
<h2>${work.column().name()} <span class="points ${Shown.shade(entry.result())}">${Shown.points(entry)} <small>${Shown.outOf(work.column().maxPoints())}</small></span></h2>
<p>${Phrase.of(entry.result().verdict())} <span class="quiet">· ${entry.result().source()}</span></p>
@template.failure(entry.result())
@template.tests(entry.result())
@for(var source : work.sources())
@template.source(source)
@endfor
@endif
</section>
@endfor
@template.notes(page.notes())
`)
