@import campjudge.report.Phrase
@import campjudge.report.statement.ProblemWords
@import campjudge.web.camp.Catalog
@import campjudge.web.coach.ProblemReading
@import campjudge.web.http.Request
@param campjudge.web.coach.Overview page
<h2 id="problems">${Phrase.PROBLEMS}</h2>
@template.web.coach.problemAssets()
@template.web.coach.upload(page.frame())
<ul id="problem-rows" class="card coach-rows">
@for(var item : page.problems())
!{String segment = Request.segment(item.name());}
<li data-problem="${item.name()}">
@if(item instanceof Catalog.Broken broken)
<span><b>@template.web.title(page.frame(), item.name())</b> <b class="verdict WA">${new Phrase("Cannot be graded", "无法评测")}</b> <span class="quiet">${Phrase.onServer(broken.reason())}</span></span>
@else
!{var switches = page.settings().of(item.name());}
<span><a href="/problems/${segment}"><b>@template.web.title(page.frame(), item.name())</b></a></span>
@template.web.coach.form(frame = page.frame(), action = "/coach/problems/" + segment, content = @`
<label><input type="checkbox" name="testsOpen" checked="${switches.testsOpen()}"> ${new Phrase("Open its tests", "公开测试点")}</label>
<label><input type="checkbox" name="stressAllowed" checked="${switches.stressAllowed()}"> ${new Phrase("Allow finding a failing input", "允许对拍")}</label>
<button type="submit">${new Phrase("Save", "保存")}</button>
@template.web.coach.saved()
`)
@endif
@template.web.coach.access(frame = page.frame(), to = page.to(), problem = item.name())
<a href="/coach/submissions?problem=${segment}">${new Phrase("Submissions", "提交记录")}</a>
@if(item instanceof Catalog.Ready ready)
@template.web.coach.statement(page = page, ready = ready)
!{var problem = ready.problem();}
<p class="summary quiet">${ProblemReading.format(problem)} · @if(!problem.kind().takesOutputs())${ProblemWords.timeLimit(problem)}, ${ProblemWords.memoryLimit(problem)} · @endif${Phrase.TESTS}: ${campjudge.problem.TestCase.distinct(problem.tests()).size()} · <a href="${ProblemReading.path(item.name())}">${problem.guesses().isEmpty() ? new Phrase("How it was read", "配置与数据") : new Phrase("How it was read, and what was guessed", "配置与数据（含推测的设置）")}</a>
@if(ProblemReading.statementFiles(ready, page.settings()).isEmpty())
<b class="verdict WA">${ProblemReading.NO_STATEMENT}</b>
@endif
</p>
@endif
</li>
@endfor
</ul>
