@import campjudge.grade.Verdict
@import campjudge.report.*
@import campjudge.web.camp.*
@import campjudge.web.student.Words
@param StudentRuns.Run run
!{var verdict = run.verdict();}
<div class="ran" data-verdict="${verdict.name()}">
<p><b>${verdict == Verdict.AC ? new Phrase("Finished", "运行结束") : Phrase.of(verdict)}</b>
@if(run.execution() != null)
<span class="quiet">${Shown.time(run.execution().usage())} · ${Shown.memory(run.execution().usage())}</span>
@endif
</p>
@if(!run.reason().isEmpty())
<div class="failure"><pre>${campjudge.message.Catalogue.ENGLISH.words(run.reason())}</pre></div>
@endif
@if(verdict == Verdict.AC)
@template.web.student.text(label = Words.OUTPUT, excerpt = run.output())
@endif
@if(run.execution() != null && !run.execution().errors().isBlank())
@template.web.student.text(label = Phrase.ERRORS, excerpt = new Excerpt(run.execution().errors(), true))
@endif
</div>
