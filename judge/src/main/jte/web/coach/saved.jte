@import campjudge.report.Phrase
<span class="save-state" aria-live="polite"><b class="unsaved">${new Phrase("Not saved", "未保存")}</b><span class="saved quiet">${new Phrase("Saved", "已保存")}</span></span>
