@import campjudge.report.terminal.Text
@import campjudge.report.*
@param String text
@param String shade
@if(text == null || text.isEmpty())
<span class="quiet">${text == null ? Phrase.OUTPUT_ENDED : Phrase.EMPTY_LINE}</span>
@else
<pre><mark class="${shade}">${Text.safe(text)}</mark></pre>
@endif
