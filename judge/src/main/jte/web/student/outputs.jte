@import campjudge.report.Phrase
@import campjudge.web.student.*
@param ProblemPages.Sheet page
!{var path = Words.problemPath(page.name());}
<form id="outputs" class="card" method="post" action="${path}/outputs" enctype="multipart/form-data">
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
<p><a id="inputs" href="${path}/handouts.zip">${new Phrase("Download the inputs", "下载输入文件")}</a></p>
<p>${new Phrase("Hand in one zip, or the output files themselves, with these names:", "提交一个 zip 压缩包，或直接提交输出文件，文件名如下：")}</p>
<p class="names">@for(String name : page.outputNames())<code>${name}</code> @endfor</p>
<p>${new Phrase("You may leave some out: a test without an output scores 0. Each submission is graded by itself, so send your earlier outputs again.", "可以只提交一部分，没有输出的测试点得 0 分。每次提交单独评测，之前的输出也请一并提交。")}</p>
<div class="row"><input type="file" name="outputs" multiple required aria-label="Outputs" data-limit="${OutputUpload.MAX_BYTES}" data-most="${OutputUpload.MAX_FILES}"></div>
<p id="outputs-limit" class="quiet">${Words.OUTPUT_LIMITS}</p>
<div class="row"><button id="submit" class="primary">${new Phrase("Submit", "提交")}</button></div>
</form>
