@import campjudge.contest.summary.*
@import campjudge.report.*
@import campjudge.report.summary.*
@import static campjudge.report.summary.SummaryViewMessage.*
@param SummaryFiles.Index page
!{var summary = page.view().summary();}
@template.report.page(title = page.edition().words(TITLE.phrase()), chinese = page.edition().chinese(), heading = @`<h1>${TITLE.phrase()}</h1><p>${HEADING.phrase(summary.ranking().size(), summary.contests().size())} · ${page.edition().dateLine()}</p>`, body = @`
@template.report.summary.everyone(page.view(), page.link(), SummaryFiles.XLSX)
`)
