@import campjudge.grade.Verdict
@import campjudge.report.*
@import campjudge.web.camp.*
@import campjudge.web.student.Words
@param StudentRuns.Run run
!{var verdict = run.verdict();}
<div class="ran" data-verdict="${verdict.name()}">
<p><b>${verdict != Verdict.AC ? Phrase.of(verdict) : run.answer() == null ? new Phrase("Finished", "运行结束") : new Phrase("Sample passed", "样例通过")}</b>
@if(run.execution() != null)
<span class="quiet">${Shown.time(run.execution().usage())} · ${Shown.memory(run.execution().usage())}</span>
@endif
</p>
@if(!run.reason().isEmpty())
<div class="failure"><pre>${Phrase.onServer(run.reason())}</pre></div>
@endif
@if(run.execution() != null)
<div class="pair">
@template.web.student.text(label = run.endedEarly() ? new Phrase("Output before it stopped", "终止前的输出") : Words.OUTPUT, excerpt = run.output())
@if(run.answer() != null)
@template.web.student.text(label = new Phrase("Sample output", "样例输出"), excerpt = run.answer())
@endif
</div>
@endif
@if(run.endedEarly())
<p class="quiet">${new Phrase("What the program had not flushed is lost: flush after printing (endl, fflush, flush=True), or print to standard error.", "未刷新缓冲区的输出会丢失：请在输出后刷新（endl、fflush、flush=True），或输出到标准错误。")}</p>
@endif
@if(run.execution() != null && !run.execution().errors().isBlank())
@template.web.student.text(label = Phrase.ERRORS, excerpt = new Excerpt(run.execution().errors(), true))
@endif
</div>
