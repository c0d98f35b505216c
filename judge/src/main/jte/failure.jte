@import campjudge.grade.SubmissionResult
@import campjudge.message.Message
@import campjudge.report.*
@import java.util.function.Function
@param SubmissionResult result
@param boolean onServer = false
!{Function<Message, Phrase> words = onServer ? Phrase::onServer : Phrase::of;}
!{var test = Shown.firstFailure(result).orElse(null);}
@if(test != null)
!{var evidence = test.evidence();}
<div class="failure">
<p><b>${Phrase.FIRST_FAILURE} ${test.name()}</b> <b class="verdict ${test.verdict()}">${test.verdict()}</b> ${words.apply(test.reason())}</p>
<dl>
@if(evidence.crashSite() != null)
<dt>${Phrase.CRASH_SITE}</dt><dd><pre>${evidence.crashSite().file()}:${evidence.crashSite().number()}:  ${evidence.crashSite().text().strip()}</pre></dd>
@endif
@if(evidence.difference() != null)
<dt>${Phrase.EXPECTED}</dt><dd>@template.excerpt(text = evidence.difference().expected(), shade = "full")</dd>
<dt>${Phrase.ACTUAL}</dt><dd>@template.excerpt(text = evidence.difference().actual(), shade = "zero")</dd>
@endif
@if(evidence.input() != null)
<dt>${Phrase.INPUT}</dt><dd><pre><samp>${evidence.input()}</samp></pre></dd>
@elseif(evidence.inputStart() != null)
<dt>${new Phrase("Input (its beginning)", "输入（开头部分）")}</dt><dd><pre><samp>${evidence.inputStart()}</samp>…</pre></dd>
@endif
@if(!evidence.errors().isBlank())
<dt>${Phrase.ERRORS}</dt><dd><pre>${evidence.errors()}</pre></dd>
@endif
</dl>
</div>
@elseif(!result.reason().isEmpty())
<div class="failure"><pre>${words.apply(result.reason())}</pre></div>
@endif
