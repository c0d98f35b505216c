@import campjudge.report.Phrase
@import campjudge.web.student.Assets
@param campjudge.web.coach.RosterPreview page
@template.web.layout(frame = page.frame(), title = "Check the names 核对名单", head = @`
<link rel="stylesheet" href="/static/accounts.css${Assets.VERSION}">
<script src="/static/accounts.js${Assets.VERSION}" defer></script>
`, content = @`
!{var shown = page.choices().get(0);}
<h2>${new Phrase("Check the names", "核对名单")}</h2>
<div class="roster">
<div class="card">
@template.web.coach.form(frame = page.frame(), action = "/coach/accounts", content = @`
<label class="wide">${new Phrase("No account has been made yet. Each line becomes one: correct them here.", "账号尚未创建。每行对应一个账号，可在此直接修改。")}
<textarea id="names" name="roster" rows="${Math.max(6, Math.min(18, shown.names().size() + 1))}" wrap="off" spellcheck="false" required>${shown.lines()}</textarea></label>
<span class="wide">${new Phrase("Names:", "人数：")} <b id="name-count">${shown.names().size()}</b></span>
<button type="submit" class="primary">${new Phrase("Create accounts", "创建账号")}</button>
<a href="/coach#accounts">${new Phrase("Cancel", "取消")}</a>
`)
</div>
<div class="roster-notes">
@for(var warning : page.warnings())
<div class="warning">${warning.words()}
@if(!warning.places().isEmpty())
<ul>@for(var place : warning.places())<li>${place}</li>@endfor</ul>
@endif
</div>
@endfor
@if(!page.passedOver().isEmpty())
<p class="warning" id="passed-over">${new Phrase("These names are taken or repeated, and will get no new account. Give namesakes a number, as in “Li Ming 2”:", "以下姓名已存在或重复，不会新建账号。同名学生请加编号，如“李明2”：")} <b>${String.join(" / ", page.passedOver())}</b></p>
@endif
</div>
@if(page.choices().size() > 1)
<fieldset class="card roster-choices">
<b>${new Phrase("Other ways to read it", "其他读取方式")}</b>
@for(var choice : page.choices())
<label><input type="radio" name="reading" value="${choice.lines()}" checked="${choice.equals(shown)}" autocomplete="off"> ${choice.label()} (${choice.names().size()})
<small class="quiet">${choice.sample()}</small></label>
@endfor
</fieldset>
@endif
</div>
`)
