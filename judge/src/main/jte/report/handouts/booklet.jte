@import campjudge.report.Phrase
@import campjudge.report.handouts.*
@param Booklet page
<!DOCTYPE html>
<html lang="${page.language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title()}</title>
<style>$unsafe{page.style()}</style>
</head>
<body>
<nav>
<button type="button" id="print">${new Phrase("Print", "打印")}</button>
@template.languageSwitch()
</nav>
<section id="cover">
<h1>${page.title()}</h1>
@for(var table : page.cover())
@template.report.handouts.cover(table)
@endfor
</section>
@for(int number = 0; number < page.sheets().size(); number++)
@template.report.handouts.problem(sheet = page.sheets().get(number), id = "p" + number)
@endfor
<script>$unsafe{page.script()}</script>
</body>
</html>
