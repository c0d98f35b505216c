@import campjudge.report.Phrase
@param campjudge.web.http.SignIn.Page page
@template.web.layout(frame = page.frame(), title = "Sign in 登录", content = @`
<form class="card sign-in" method="post" action="/login">
<h2>${new Phrase("Sign in", "登录")}</h2>
@if(page.failed())
<p class="warning" role="alert">${new Phrase("Wrong name or password.", "姓名或密码不正确。")}</p>
@endif
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
<input type="hidden" name="next" value="${page.next()}">
<label>${Phrase.NAME} <input name="name" value="${page.name()}" required autofocus autocomplete="username" autocapitalize="none"></label>
<label>${new Phrase("Password", "密码")} <input name="password" type="password" required autocomplete="current-password"></label>
<button type="submit" class="primary">${new Phrase("Sign in", "登录")}</button>
<p class="quiet">${new Phrase("Your coach hands out passwords.", "密码由教练发放。")}</p>
</form>
`)
