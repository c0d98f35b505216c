@import campjudge.contest.summary.*
@import campjudge.report.*
@import campjudge.report.summary.*
@import static campjudge.report.summary.SummaryViewMessage.*
@param campjudge.web.board.SummaryPages.Page page
!{var to = page.to();}
@template.web.layout(frame = page.frame(), title = TITLE.phrase().both(), content = @`
@template.web.board.tabs(to = to, path = "/summary")
@for(var round : to.rounds())
@if(round.hasEnded(to.now()) && round.isFrozen(to.now()))
<p class="warning">${(to.viewer().coach() ? FROZEN_INCLUDED : FROZEN_LEFT_OUT).phrase(round.title())}</p>
@endif
@endfor
@if(page.view() == null)
<p class="card">${NO_ROUNDS.phrase()}</p>
@else
@if(page.student().isPresent())
<h2><bdi>${page.student().get().contestant()}</bdi></h2>
@template.report.summary.student(page.view(), page.student().get())
@endif
<h2>${TITLE.phrase()}</h2>
@template.report.summary.everyone(page.view(), page.links(), to.viewer().coach() ? "/coach/" + SummaryFiles.XLSX : null)
@endif
`)
