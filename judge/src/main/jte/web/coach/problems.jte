@import campjudge.report.Phrase
@import campjudge.web.camp.Catalog
@import campjudge.web.http.Request
@param campjudge.web.coach.Overview page
<h2 id="problems">${Phrase.PROBLEMS}</h2>
<ul class="card coach-rows">
@for(var item : page.problems())
!{String segment = Request.segment(item.name());}
<li>
@if(item instanceof Catalog.Broken broken)
<span><b>@template.web.title(page.frame(), item.name())</b> <b class="verdict WA">${new Phrase("Cannot be graded", "无法评测")}</b> <span class="quiet">${campjudge.message.Catalogue.ENGLISH.words(broken.reason())}</span></span>
@else
!{var switches = page.settings().of(item.name());}
<span><a href="/problems/${segment}"><b>@template.web.title(page.frame(), item.name())</b></a></span>
@template.web.coach.form(frame = page.frame(), action = "/coach/problems/" + segment, content = @`
<label><input type="checkbox" name="testsOpen" checked="${switches.testsOpen()}"> ${new Phrase("Open its tests", "公开测试点")}</label>
<label><input type="checkbox" name="stressAllowed" checked="${switches.stressAllowed()}"> ${new Phrase("Allow finding a failing input", "允许对拍")}</label>
<button type="submit">${new Phrase("Save", "保存")}</button>
`)
@endif
@if(page.to().isPlanned(item.name()))
<b class="quiet">${new Phrase("Hidden until its round starts", "比赛开始前隐藏")}</b>
@elseif(page.to().runningRound(item.name()).isPresent())
<b class="quiet">${new Phrase("In a running round", "比赛进行中")}</b>
@elseif(page.isOpen(item.name()))
@template.web.coach.form(frame = page.frame(), action = "/coach/problems/" + segment + "/hide", content = @`
<button type="submit">${new Phrase("Hide", "隐藏")}</button>
`)
@else
@template.web.coach.form(frame = page.frame(), action = "/coach/problems/" + segment + "/open", content = @`
<b>${new Phrase("Hidden", "已隐藏")}</b>
<button type="submit" class="primary">${new Phrase("Open to students", "向学生开放")}</button>
`)
@endif
<a href="/coach/submissions?problem=${segment}">${new Phrase("Submissions", "提交记录")}</a>
@if(item instanceof Catalog.Ready ready)
@template.web.coach.statement(page = page, ready = ready)
@endif
</li>
@endfor
</ul>
