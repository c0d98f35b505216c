@import campjudge.report.Phrase
@param campjudge.web.camp.Excerpt text
<pre class="test-text"><samp>${text.text()}</samp></pre>
@if(!text.whole())
<p class="quiet">${new Phrase("This is only its beginning. The download has all of it.", "这里只显示开头，完整内容请下载。")}</p>
@endif
