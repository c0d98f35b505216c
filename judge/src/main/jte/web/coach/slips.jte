@import campjudge.report.Phrase
@import campjudge.web.student.Assets
@param campjudge.web.coach.Slips page
@template.web.layout(frame = page.frame(), title = "Passwords 密码", head = @`
<link rel="stylesheet" href="/static/accounts.css${Assets.VERSION}">
<script src="/static/accounts.js${Assets.VERSION}" defer></script>
`, content = @`
<div class="screen-only">
<h2>${new Phrase("Passwords", "密码条")}</h2>
@if(!page.slips().isEmpty())
<p>${new Phrase("Print or save this page now (Ctrl+P): once you leave it, only new passwords can be printed.", "请立即打印或保存本页（Ctrl+P）：离开本页后，只能重置密码再打印。")}</p>
@if(page.addresses().loopbackOnly())
<p class="warning">${new Phrase("The server listens to this machine only, so the room cannot reach it. Start it again with --host 0.0.0.0; these passwords will still work.", "服务器目前只接受本机访问，机房的其他电脑无法连接。请加上 --host 0.0.0.0 重新启动，这些密码仍然有效。")}</p>
@endif
<p><label>${new Phrase("Address on the slips", "密码条上的网址")}
<input id="slip-address" value="${page.addresses().likeliest()}" list="addresses" placeholder="http://" spellcheck="false"></label>
<span class="quiet">${new Phrase("Try it on a student's machine before you print.", "打印前请先在学生机上试一下。")}
@if(page.addresses().urls().size() > 1)
${new Phrase("This machine's addresses:", "本机的网址：")} ${String.join(" ", page.addresses().urls())}
@endif
</span></p>
<datalist id="addresses">@for(var url : page.addresses().urls())<option value="${url}"></option>@endfor</datalist>
@endif
@if(!page.passedOver().isEmpty())
<p class="warning">${new Phrase("Give namesakes a number, as in “Li Ming 2”. These names are taken or repeated, and got no new account:", "同名学生请加编号，如“李明2”。以下姓名已存在或重复，未新建账号：")} <b>${String.join(" / ", page.passedOver())}</b></p>
@endif
</div>
<ul class="slips">
@for(var slip : page.slips())
<li class="slip" data-name="${slip.name()}" data-password="${slip.password()}">
<small>Camp Judge <span class="slip-address">${page.addresses().likeliest()}</span></small>
<b>${slip.name()}</b>
<span><small>${new Phrase("Password", "密码")}</small> <code>${slip.password()}</code></span>
</li>
@endfor
</ul>
`)
