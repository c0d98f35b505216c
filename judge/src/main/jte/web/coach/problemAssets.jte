@import campjudge.web.student.Assets
<link rel="stylesheet" href="/static/coach-problems.css${Assets.VERSION}">
<script src="/static/coach-problems.js${Assets.VERSION}" defer></script>
