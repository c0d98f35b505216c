@import campjudge.report.Phrase
@param campjudge.web.http.PasswordChange page
@template.web.layout(frame = page.frame(), title = "Change password 修改密码", content = @`
<form class="card sign-in" method="post" action="/password">
<h2>${new Phrase("Change password", "修改密码")}</h2>
@if(page.changed())
<p id="changed" role="status">${new Phrase("Your password is changed, and your other browsers are signed out.", "密码已修改，其他浏览器已退出登录。")}</p>
<a href="/">${Phrase.PROBLEMS}</a>
@else
@if(page.fault().isPresent())
<p class="warning" role="alert">${page.fault().get()}</p>
@endif
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
<label>${new Phrase("Current password", "当前密码")} <input name="current" type="password" required autofocus autocomplete="current-password"></label>
<label>${new Phrase("New password, 8 characters or more", "新密码（至少 8 位）")} <input name="new" type="password" required minlength="8" autocomplete="new-password"></label>
<label>${new Phrase("New password again", "再次输入新密码")} <input name="again" type="password" required autocomplete="new-password"></label>
<button type="submit" class="primary">${new Phrase("Change password", "修改密码")}</button>
<p class="quiet">${new Phrase("Others on this network may be able to read it, so use none that you use elsewhere.", "同一网络中的人可能截获密码，请勿使用其他网站的密码。")}</p>
@endif
</form>
`)
