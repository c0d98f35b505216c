@import campjudge.report.Phrase
@import campjudge.web.coach.ProblemReading
@param campjudge.web.http.Frame frame
@param campjudge.web.camp.Visibility to
@param String problem
@if(to.isPlanned(problem))
<b class="quiet">${new Phrase("Hidden until its round starts", "比赛开始前隐藏")}</b>
@elseif(to.runningRound(problem).isPresent())
<b class="quiet">${new Phrase("In a running round", "比赛进行中")}</b>
@elseif(to.access().isOpen(problem, to.rounds(), to.now()))
@template.web.coach.form(frame = frame, action = ProblemReading.path(problem) + "/hide", content = @`
<button type="submit">${new Phrase("Hide", "隐藏")}</button>
`)
@else
@template.web.coach.form(frame = frame, action = ProblemReading.path(problem) + "/open", content = @`
<b>${new Phrase("Hidden", "已隐藏")}</b>
<button type="submit" class="primary">${new Phrase("Open to students", "向学生开放")}</button>
`)
@endif
