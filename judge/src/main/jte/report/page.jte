@import campjudge.report.contest.Pages
@import gg.jte.Content
@param String title
@param Content heading
@param Content body
@param boolean chinese = false
<!DOCTYPE html>
<html lang="${chinese ? "zh-Hans" : "en"}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>$unsafe{Pages.STYLE}</style>
<script>$unsafe{Pages.SCRIPT}</script>
</head>
<body class="report">
<header>
<div>${heading}</div>
@template.languageSwitch()
</header>
<main>${body}</main>
<footer>Camp Judge</footer>
</body>
</html>
