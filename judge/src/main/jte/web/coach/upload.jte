@import campjudge.report.Phrase
@import campjudge.web.camp.ProblemZips
@import campjudge.web.coach.ProblemUpload
@param campjudge.web.http.Frame frame
!{String limit = ProblemUpload.MAX_BYTES / 1_000_000 + " MB";}
<form id="upload" class="card coach-form" method="post" action="/coach/problems" enctype="multipart/form-data" data-limit="${ProblemUpload.MAX_BYTES}">
<input type="hidden" name="csrf" value="${frame.csrf()}">
<label><b>${new Phrase("Add a problem", "添加题目")}</b> <input type="file" name="zip" accept=".zip,.kpp" required></label>
<label>${new Phrase("Folder name (optional)", "题目名称（可选）")} <input name="name" maxlength="56" size="12"></label>
<label id="replace" class="wide"><input type="checkbox" name="replace"> ${new Phrase("Replace the problem that has this name. Its files are kept in " + ProblemZips.REPLACED + " among the problems.", "替换已有的同名题目。原文件保留在题目目录的 " + ProblemZips.REPLACED + " 中。")}</label>
<button type="submit" class="primary">${new Phrase("Upload", "上传")}</button>
<progress hidden></progress>
<span id="reading" hidden>${new Phrase("Reading the problem…", "正在读取题目…")}</span>
<span class="quiet">${new Phrase("One problem as a zip of up to " + limit + ". It arrives hidden.", "每个 zip 一道题，最大 " + limit + "。上传后默认隐藏。")}</span>
<p id="too-large" class="warning wide" role="alert" hidden>${new Phrase("This zip is over " + limit + ". Copy it into the folder of problems instead.", "此 zip 超过 " + limit + "，请直接复制到题目目录。")}</p>
</form>
