@import campjudge.report.Phrase
<button type="button" class="copy"><span class="before">${new Phrase("Copy", "复制")}</span><span class="after">${new Phrase("Copied", "已复制")}</span></button>
