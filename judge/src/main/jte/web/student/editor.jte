@import campjudge.report.Phrase
@import campjudge.report.statement.ProblemWords
@import campjudge.web.student.*
@param ProblemPages.Sheet page
!{var path = Words.problemPath(page.name());}
<form id="editor" class="card" method="post" action="${path}/submit" enctype="multipart/form-data" autocomplete="off" data-draft="${page.draftKey()}" data-refused="${String.valueOf(page.refusal() != null)}">
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
@if(page.reopened() != null)
<template id="reopened" data-name="${page.reopened().fileName()}" data-bytes="${page.reopened().base64()}"></template>
@endif
<div class="row">
<label>${new Phrase("Language", "语言")}
<select name="language">
@for(var choice : page.languages())
!{var language = choice.offered();}
<option value="${language.name()}" data-compiler="${choice.compiler()}" data-extensions="${String.join(" ", language.extensions())}" selected="${language.name().equals(page.draft().language())}">${ProblemWords.language(language.language())}</option>
@endfor
</select></label>
<label class="open-file">${new Phrase("Open a file", "打开文件")}<input type="file" name="file"></label>
<bdi id="file-name" class="quiet"></bdi>
<label hidden>${new Phrase("Encoding", "编码")} <select id="encoding"><option value="utf-8">UTF-8</option><option value="gb18030">GBK</option><option value="big5">Big5</option><option value="shift_jis">Shift JIS</option><option value="euc-kr">EUC-KR</option><option value="windows-1251">Windows-1251</option><option value="windows-1252">Windows-1252</option></select></label>
</div>
<p id="compiler" class="quiet"></p>
<div class="row" hidden><label>${new Phrase("Your other drafts", "你的其他草稿")} <select id="other-drafts"></select></label></div>
<p class="warning" id="not-a-source" role="alert" hidden>${new Phrase("That file was not opened: it is empty, unreadable, or not a source in a listed language.", "未能打开该文件：文件为空、无法读取，或不是所列语言的源程序。")}</p>
<p class="warning" id="not-saved" role="alert" hidden>${new Phrase("This browser cannot save your draft. Copy it to a file before you close the tab.", "此浏览器无法保存草稿，关闭页面前请将代码复制到文件中。")}</p>
<textarea name="source" rows="18" spellcheck="false" aria-label="Source" data-limit="${campjudge.language.SourceReader.MAX_BYTES}">${"\n" + page.draft().source()}</textarea>
<p class="warning" id="too-large" role="alert" hidden>${Words.SOURCE_TOO_LARGE}</p>
<div class="row actions">
<button id="submit" class="primary">${new Phrase("Submit", "提交")}</button>
@if(page.offersRun())
<button id="run" formaction="${path}/run" data-into="run-result">${new Phrase("Run", "自测运行")}</button>
<div class="inputs">
@for(int i = 0; i < page.samples().size(); i++)
<label><input type="radio" name="sample" value="${page.samples().get(i).test().name()}"> ${new Phrase("Sample " + (i + 1), "样例 " + (i + 1))}</label>
@endfor
<label hidden="${page.samples().isEmpty()}"><input type="radio" name="sample" value="" checked> ${new Phrase("Your own input", "自测输入")}</label>
</div>
@endif
</div>
@if(page.offersRun())
<label>${Phrase.INPUT}
<textarea name="input" rows="3" spellcheck="false">${"\n" + page.draft().input()}</textarea></label>
<div id="run-result" aria-live="polite"></div>
@elseif(page.problem().kind().runsOnTypedInput())
<p class="quiet">${new Phrase("This problem hands out no sample grader, so it cannot be run on your own input.", "本题未下发样例评测程序，无法自测。")}</p>
@else
<p class="quiet">${Words.KIND_CANNOT_RUN}</p>
@endif
</form>
