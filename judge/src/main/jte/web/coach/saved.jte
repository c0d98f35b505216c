@import campjudge.report.Phrase
<b class="unsaved">${new Phrase("Not saved", "未保存")}</b><span class="saved quiet">${new Phrase("Saved", "已保存")}</span>
