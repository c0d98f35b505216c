@import campjudge.report.*
@param campjudge.web.student.SubmissionPages.Live live
!{var mark = live.attempt().mark();}
<section id="live" class="card" data-url="/submissions/${live.attempt().id()}/live" data-seen="${live.seen()}" data-state="${live.state()}" data-verdict="${live.state().equals("done") && mark != null ? mark.verdict().name() : null}">
<h2>
@if(mark == null && live.seen() > 0)
<span class="quiet">${new Phrase("Grading", "正在评测")}</span>
@else
@if(mark != null)
<span>${Phrase.of(mark.verdict())}</span>
@endif
<span>@template.web.student.mark(live.attempt())</span>
@endif
</h2>
@if(mark != null && live.attempt().waiting())
<p class="quiet">${new Phrase("Being graded again. This is the earlier result.", "正在重新评测，以下为之前的结果。")}</p>
@elseif(live.attempt().rejudgeFault() != null && live.frame().viewer().coach())
<p class="warning">${campjudge.web.student.Words.REJUDGE_FAILED} ${Phrase.onServer(live.attempt().rejudgeFault())}</p>
@endif
@if(live.result() != null)
@if(mark != null)
@template.failure(result = live.result(), onServer = true)
@endif
@template.tests(result = live.result(), onServer = true)
@if(mark != null && live.frame().viewer().coach())
@template.web.coach.testLinks(live.attempt(), live.result())
@endif
@endif
@if(live.offersStress())
<form class="row" method="post" action="/submissions/${live.attempt().id()}/stress">
<input type="hidden" name="csrf" value="${live.frame().csrf()}">
<button id="stress" data-into="stress-result">${new Phrase("Find a small failing input", "查找小的出错数据")}</button>
<span class="quiet">${new Phrase("About 20 seconds, once it is your turn.", "轮到你之后约需 20 秒。")}</span>
</form>
<div id="stress-result" aria-live="polite"></div>
@endif
</section>
