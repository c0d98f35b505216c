@import campjudge.report.Phrase
@import campjudge.web.board.RoundWords
@import campjudge.web.camp.Times
@import campjudge.web.data.Round
@import java.time.*
@import java.util.List
@import java.util.stream.Stream
@param campjudge.web.http.Frame frame
@param List<String> readable
@param Instant now
@param Round round = null
!{List<String> chosen = round == null ? List.of() : round.problems();}
<label>${new Phrase("Title", "名称")} <input name="title" maxlength="80" value="${round == null ? null : round.title()}" required></label>
@if(round == null || !round.hasEnded(now))
@if(round == null || !round.hasStarted(now))
<label>${new Phrase("Starts (blank for now)", "开始时间（留空即立即开始）")} <input type="datetime-local" name="starts" value="${round == null ? null : Times.typed(round.starts())}"></label>
@endif
<label>${new Phrase("Lasts (min)", "时长（分钟）")} <input type="number" name="minutes" value="${round == null ? 180 : Duration.between(round.starts(), round.ends()).toMinutes()}" min="1" required></label>
<small class="wide quiet">${new Phrase("Times are the server's, where it is now", "均为服务器时间，现在是")} ${Times.shown(now)} (${Times.ZONE.getId()})</small>
<fieldset class="stacked"><legend>${new Phrase("Rules", "赛制")}</legend>
@for(var rule : Round.Rule.values())
<label><input type="radio" name="rule" value="${rule}" checked="${rule == (round == null ? Round.Rule.OI : round.rule())}"> <b>${rule}</b> <span class="quiet">${RoundWords.rule(rule)}</span></label>
@endfor
</fieldset>
<fieldset class="stacked"><legend>${new Phrase("Options", "选项")}</legend>
<label><input type="checkbox" name="sumsSubtasks" checked="${round != null && round.sumsSubtasks()}"> ${new Phrase("IOI: sum each subtask's best", "IOI：每个子任务取历次提交的最高分")}</label>
@if(round == null || !round.isFrozen(now))
<label>${new Phrase("ICPC: freeze the scoreboard for the last (min)", "ICPC：结束前几分钟封榜")} <input type="number" name="freeze" min="0" value="${round == null || round.freezes() == null ? 0 : Duration.between(round.freezes(), round.ends()).toMinutes()}"></label>
@endif
</fieldset>
<fieldset><legend>${Phrase.PROBLEMS}</legend>
@for(var name : Stream.concat(chosen.stream(), readable.stream()).distinct().toList())
<label><input type="checkbox" name="problem" value="${name}" checked="${chosen.contains(name)}"> @template.web.title(frame, name)</label>
@endfor
</fieldset>
@endif
