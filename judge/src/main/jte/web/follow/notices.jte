@import campjudge.report.Phrase
<aside id="notices">
<p class="warning" data-trouble="offline" role="status" hidden>${new Phrase("The server cannot be reached. This page keeps trying.", "暂时连不上服务器，正在自动重试。")}</p>
<p class="warning" data-trouble="signed-out" role="status" hidden>${new Phrase("You are signed out.", "你已退出登录。")} <a href="/login" target="_blank">${new Phrase("Sign in in a new tab", "在新标签页登录")}</a></p>
<p class="warning" data-trouble="gone" role="status" hidden>${new Phrase("This page has been hidden or removed.", "此页面已被隐藏或删除。")}</p>
<div id="unread" aria-live="polite"></div>
</aside>
