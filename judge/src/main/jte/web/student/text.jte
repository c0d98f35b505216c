@import campjudge.report.Phrase
@param Phrase label
@param campjudge.web.camp.Excerpt excerpt
<figure class="text">
<figcaption>${label}
@if(excerpt.whole())
@template.web.student.copy()
@else
<span class="quiet">${new Phrase("only the start is shown", "仅显示开头部分")}</span>
@endif
</figcaption>
<pre><samp>${excerpt.text()}</samp></pre>
</figure>
