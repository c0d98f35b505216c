@import campjudge.report.contest.SimilarPage
@param campjudge.web.coach.SimilarPrograms page
@template.web.layout(frame = page.frame(), title = SimilarPage.HEADING.both(), content = @`
<h2>${SimilarPage.HEADING} · ${page.similar().title()}</h2>
@template.similar(page.similar())
`)
