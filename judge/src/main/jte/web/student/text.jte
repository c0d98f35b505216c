@import campjudge.report.Phrase
@param Phrase label
@param campjudge.web.camp.Excerpt excerpt
<figure class="text">
<figcaption>${label}
@if(excerpt.whole())
<button type="button" class="copy"><span class="before">${new Phrase("Copy", "复制")}</span><span class="after">${new Phrase("Copied", "已复制")}</span></button>
@else
<span class="quiet">${new Phrase("only the start is shown", "仅显示开头部分")}</span>
@endif
</figcaption>
<pre><samp>${excerpt.text()}</samp></pre>
</figure>
