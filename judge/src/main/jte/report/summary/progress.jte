@import campjudge.contest.summary.*
@import campjudge.report.*
@import campjudge.report.summary.*
@import static campjudge.report.summary.SummaryViewMessage.*
@param SummaryFiles.Student page
!{var summary = page.view().summary();}
@template.report.page(title = page.row().contestant() + " · " + page.edition().words(TITLE.phrase()), chinese = page.edition().chinese(), heading = @`<p>${TITLE.phrase()}</p><h1>${page.row().contestant()}</h1>`, body = @`
@template.report.summary.warnings(page.row().isLowerBound(), summary.sandboxed())
@template.report.summary.student(page.view(), page.row())
<p class="quiet">${ABSENCE_RULE.phrase()}</p>
<%-- The notes on names are left out, since they name other students. --%>
@template.report.summary.notes(summary.notes())
`)
