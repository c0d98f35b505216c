@import campjudge.report.contest.SimilarPage
@param SimilarPage page
@template.report.page(title = SimilarPage.HEADING.both() + " · " + page.title(), heading = @`<p>${page.title()}</p><h1>${SimilarPage.HEADING}</h1>`, body = @`
@template.similar(page)
`)
