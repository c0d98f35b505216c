@import campjudge.report.Phrase
@param campjudge.web.coach.Slips page
@template.web.layout(frame = page.frame(), title = "Passwords 密码", content = @`
<div class="screen-only">
<h2>${new Phrase("Passwords", "密码条")}</h2>
@if(!page.slips().isEmpty())
<p>${new Phrase("Print or save this page now (Ctrl+P): once you leave it, only new passwords can be printed.", "请立即打印或保存本页（Ctrl+P）：离开本页后，只能重置密码再打印。")}</p>
@endif
@if(!page.passedOver().isEmpty())
<p class="warning">${new Phrase("Give namesakes a number, as in “Li Ming 2”. These names are taken or repeated, and got no new account:", "同名学生请加编号，如“李明2”。以下姓名已存在或重复，未新建账号：")} <b>${String.join(", ", page.passedOver())}</b></p>
@endif
</div>
<ul class="slips">
@for(var slip : page.slips())
<li class="slip" data-name="${slip.name()}" data-password="${slip.password()}">
<small>Camp Judge ${page.address()}</small>
<b>${slip.name()}</b>
<span><small>${new Phrase("Password", "密码")}</small> <code>${slip.password()}</code></span>
</li>
@endfor
</ul>
`)
