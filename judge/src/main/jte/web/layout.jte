@import campjudge.report.Phrase
@import campjudge.web.http.Frame
@import campjudge.web.student.Assets
@import campjudge.web.student.Words
@import gg.jte.Content
@param Frame frame
@param String title
@param Content content
@param Content head = null
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Camp Judge</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/static/page.css${Assets.VERSION}">
<script src="/static/page.js${Assets.VERSION}"></script>
${head}
<link rel="stylesheet" href="/static/camp.css${Assets.VERSION}">
<link rel="stylesheet" href="/static/coach.css${Assets.VERSION}">
<link rel="stylesheet" href="/static/follow.css${Assets.VERSION}">
<script src="/static/camp.js${Assets.VERSION}" defer></script>
@if(frame.viewer() != null)
<script src="/static/follow.js${Assets.VERSION}" defer></script>
@endif
<script src="/static/chosen-files.js${Assets.VERSION}" defer></script>
</head>
<body>
<header class="bar">
<a class="brand" href="/">Camp Judge</a>
@if(frame.viewer() != null)
<nav>
<a href="/">${Phrase.PROBLEMS}</a>
<a href="/submissions">${Words.MY_SUBMISSIONS}</a>
<a href="/scoreboard">${Phrase.SCOREBOARD}</a>
<a href="/questions">${new Phrase("Questions", "答疑")} <span id="unread-count" class="count"></span></a>
@if(frame.viewer().coach())
<a href="/coach">${new Phrase("Coach", "教练")}</a>
@endif
<a href="/password">${new Phrase("Password", "修改密码")}</a>
</nav>
<form class="sign-out" method="post" action="/logout" data-viewer="${frame.viewer().id()}">
<input type="hidden" name="csrf" value="${frame.csrf()}">
<bdi>${frame.viewer().name()}</bdi>
<button>${new Phrase("Sign out", "退出")}</button>
</form>
@endif
@template.languageSwitch()
</header>
<main>
${content}
</main>
@if(frame.viewer() != null)
@template.web.follow.notices()
@endif
<template id="offline"><p class="warning">${new Phrase("The server did not answer. Please try again.", "服务器没有响应，请重试。")}</p></template>
</body>
</html>
