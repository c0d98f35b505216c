@import campjudge.report.Phrase
@param campjudge.web.coach.Overview page
<h2 id="accounts">${new Phrase("Accounts", "账号")}</h2>
<div class="card">
<form method="post" action="/coach/roster" enctype="multipart/form-data" class="coach-form">
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
<label class="wide">${new Phrase("Paste the names, from a spreadsheet or a chat", "从表格或聊天记录粘贴名单")}
<textarea name="roster" rows="5"></textarea></label>
<label class="wide">${new Phrase("or choose an .xlsx, .csv or .txt file", "或选择 .xlsx、.csv、.txt 文件")} <input type="file" name="file"></label>
<button type="submit" class="primary">${new Phrase("Check the names", "核对名单")}</button>
</form>
</div>
@if(!page.students().isEmpty())
<ul class="card coach-rows coach-students">
@for(var student : page.students())
<li>
<span><a href="/coach/submissions?account=${student.id()}">${student.name()}</a></span>
<details class="coach-confirm"><summary>${new Phrase("Change", "修改")}</summary>
!{String path = "/coach/accounts/" + student.id();}
@template.web.coach.form(frame = page.frame(), action = path + "/name", content = @`
<input name="name" value="${student.name()}" size="12" aria-label="Name" required>
<button type="submit">${new Phrase("Rename", "改名")}</button>
`)
@template.web.coach.form(frame = page.frame(), action = path + "/password", content = @`
<button type="submit">${new Phrase("New password", "重置密码")}</button>
`)
<details class="coach-confirm"><summary>${new Phrase("Remove", "删除")}</summary>
@template.web.coach.form(frame = page.frame(), action = path + "/remove", content = @`
<span class="wide">${new Phrase("Remove " + student.name() + "? This cannot be undone.", "确定删除 " + student.name() + " 的账号？此操作无法撤销。")}</span>
<button type="submit">${new Phrase("Yes, remove the account", "确认删除")}</button>
`)
</details>
</details>
</li>
@endfor
</ul>
<details class="card coach-confirm" id="class-slips"><summary>${new Phrase("New slips for the whole class", "为全班打印新的密码条")}</summary>
@template.web.coach.form(frame = page.frame(), action = "/coach/slips", content = @`
<span class="wide">${new Phrase("Every student gets a new password and is signed out, even during a round. The old slips stop working. Submissions are kept.", "所有学生的密码都将重置并退出登录，比赛期间也不例外。旧密码条将失效，提交记录会保留。")}</span>
<button type="submit">${new Phrase("Yes, reset every password", "确认重置全部密码")}</button>
`)
</details>
@endif
