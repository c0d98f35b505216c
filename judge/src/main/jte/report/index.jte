@import campjudge.report.contest.*
@import campjudge.contest.Note
@import campjudge.contest.Standings.Row
@import campjudge.report.*
@param Pages.Index page
!{var standings = page.standings();}
!{var totals = new Spread(standings.ranking().stream().filter(row -> !row.hasJudgeError()).map(Row::score).toList());}
@template.report.page(title = standings.title(), chinese = page.edition().chinese(), heading = @`<h1>${standings.title()}</h1><p>${page.edition().dateLine()}</p>`, body = @`
@template.warnings(judgeError = standings.ranking().stream().anyMatch(Row::hasJudgeError), sandboxed = standings.sandboxed())
<dl class="figures">
<div><dt>${Phrase.STUDENTS}</dt><dd>${standings.ranking().size()}</dd></div>
<div><dt>${Phrase.BEST}</dt><dd>${totals.best()} <small>${Shown.outOf(standings.problems().stream())}</small></dd></div>
<div><dt>${Phrase.MEAN}</dt><dd>${totals.mean()}</dd></div>
<div><dt>${Phrase.MEDIAN}</dt><dd>${totals.median()}</dd></div>
</dl>
<nav>
<a href="#problems">${Phrase.PROBLEMS}</a>
@if(!Note.notable(standings.notes()).isEmpty())
<a href="#notes">${Phrase.NOTES} (${Note.notable(standings.notes()).size()})</a>
@endif
<a href="${ContestFiles.XLSX}">Excel</a>
<a href="${ContestFiles.CSV}">CSV</a>
</nav>
<div class="heading"><h2>${Phrase.SCOREBOARD}</h2>@template.search()</div>
@template.scoreboard(standings = standings, link = page.link())
<ul class="legend">
@for(var verdict : Shown.verdicts(standings))
<li><b>${verdict}</b> ${Phrase.of(verdict)}</li>
@endfor
<li>– ${Phrase.NOTHING}</li>
@if(Rejection.anyUnsure(standings.notes()))
<li><b class="rejected">${Rejection.UNSURE_MARK}</b> ${Rejection.UNSURE}</li>
@endif
</ul>
<h2 id="problems">${Phrase.PROBLEMS}</h2>
@for(int i = 0; i < standings.problems().size(); i++)
@template.charts(ProblemSummary.of(standings, i))
@endfor
@template.notes(standings.notes())
`)
