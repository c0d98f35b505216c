@import campjudge.report.Phrase
@import java.time.*
@param campjudge.web.http.Frame frame
@param campjudge.web.data.Round round
@param Instant now
!{boolean running = round.hasStarted(now);}
<p class="card round">
<span><a href="/rounds/${round.id()}"><b>${round.title()}</b></a> <span class="quiet">${round.rule().name()}@if(running)@for(var problem : round.problems()) · ${frame.titles().of(problem)}@endfor@endif</span></span>
<span>${running ? new Phrase("Ends in", "距结束") : new Phrase("Starts in", "距开始")} <b data-countdown="${Duration.between(now, running ? round.ends() : round.starts()).toMillis()}"></b></span>
</p>
