@import campjudge.report.Phrase
@import java.time.Instant
@param campjudge.web.http.Frame frame
@param campjudge.web.data.Round round
@param Instant now
@if(round.hasEnded(now))
<p id="ended" class="warning" role="status"><a href="/rounds/${round.id()}"><b>${round.title()}</b></a> ${new Phrase("has ended. What you submit now is practice, and does not count for the round.", "已结束。现在的提交按练习评测，不计入比赛成绩。")}</p>
@else
!{boolean running = round.hasStarted(now);}
<p class="card round">
<span><a href="/rounds/${round.id()}"><b>${round.title()}</b></a> <span class="quiet">${round.rule().name()}@if(running)@for(var problem : round.problems()) · ${frame.titles().of(problem)}@endfor@endif</span></span>
<span>${running ? new Phrase("Ends in", "距结束") : new Phrase("Starts in", "距开始")} <b data-countdown="${(running ? round.ends() : round.starts()).toEpochMilli()}">--:--:--</b></span>
</p>
@endif
