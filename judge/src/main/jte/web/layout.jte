@import campjudge.report.Phrase
@import campjudge.web.http.Frame
@import gg.jte.Content
@param Frame frame
@param String title
@param Content content
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Camp Judge</title>
</head>
<body>
<main>
${content}
</main>
</body>
</html>
