@import campjudge.report.Phrase
@import campjudge.web.http.Request
@param campjudge.web.coach.Overview page
@param campjudge.web.camp.Catalog.Ready ready
!{var offered = campjudge.web.student.Statement.offered(ready.name(), ready.problem());}
!{var chosen = page.settings().statementFiles(ready.name());}
@if(!offered.isEmpty())
@template.web.coach.form(frame = page.frame(), action = "/coach/problems/" + Request.segment(ready.name()) + "/statement", content = @`
<span>${new Phrase("Show as the statement, unless it is an editorial:", "用作题面（请确认不是题解）：")}</span>
@for(var file : offered)
<label><input type="checkbox" name="file" value="${file}" checked="${chosen.contains(file)}"> ${file}</label>
@endfor
<button type="submit">${new Phrase("Save statement", "保存题面")}</button>
@template.web.coach.saved()
`)
@endif
