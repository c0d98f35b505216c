@import campjudge.report.Phrase
<label class="search">${new Phrase("Find a name", "查找选手")} <input type="search" autocomplete="off"> <span class="quiet" hidden>${new Phrase("No such name", "没有这位选手")}</span></label>
