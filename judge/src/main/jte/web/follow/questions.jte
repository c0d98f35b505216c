@import campjudge.report.Phrase
@import campjudge.web.follow.Questions
@param Questions.Page page
!{var frame = page.frame();}
!{boolean coach = frame.viewer().coach();}
@template.web.layout(frame = frame, title = "Questions 答疑", content = @`
<h1>${new Phrase("Announcements and questions", "公告与答疑")}</h1>
<form id="write" class="card" method="post" action="${coach ? "/coach/announcements" : "/questions"}">
<input type="hidden" name="csrf" value="${frame.csrf()}">
<label>${coach ? new Phrase("Announce to all students", "向全体学生发布公告") : new Phrase("Ask the coach. Others see your question only if it is answered to all, and never your name.", "向教练提问。仅在公开回复时其他人才能看到问题，且不显示你的姓名。")}
<textarea name="text" rows="3" maxlength="${Questions.MAX_LENGTH}" required></textarea></label>
<div class="row">
<label>${new Phrase("Problem", "题目")} <select id="about" name="problem" data-follows="problems"><option value="">–</option>
@for(var problem : page.problems())
<option id="about-${problem}" value="${problem}" selected="${problem.equals(page.about())}">${frame.titles().plain(problem)}</option>
@endfor
</select></label>
<button class="primary" data-into="refused">${coach ? new Phrase("Announce", "发布") : new Phrase("Ask", "提问")}</button>
</div>
<div id="refused" role="alert"></div>
</form>
<div id="questions" data-follows="questions">
@for(var each : page.shown())
<article id="question-${each.id()}" class="card">
<div>@template.web.follow.clarification(frame = frame, shown = each, unread = page.unread().contains(each))</div>
@if(coach)
<details open="${each.answer() == null}"><summary>${each.answer() == null ? new Phrase("Answer", "回复") : new Phrase("Change", "修改")}</summary>
<form method="post" action="/coach/questions/${each.id()}/answer">
<input type="hidden" name="csrf" value="${frame.csrf()}">
<textarea name="text" rows="2" maxlength="${Questions.MAX_LENGTH}" aria-label="Answer" required>${each.answer() == null ? "" : each.answer().text()}</textarea>
<div class="row">
@if(each.isAnnouncement())
<button class="primary">${new Phrase("Announce again", "重新发布")}</button>
@else
<button class="primary" name="to" value="asker">${new Phrase("Answer privately", "私下回复")}</button>
<button name="to" value="all">${new Phrase("Answer to all", "公开回复")}</button>
@endif
</div>
</form>
<details class="coach-confirm"><summary>${new Phrase("Remove", "删除")}</summary>
@template.web.coach.form(frame = frame, action = "/coach/questions/" + each.id() + "/remove", content = @`<button>${new Phrase("Remove it for everyone", "确认删除")}</button>`)
</details>
</details>
@endif
</article>
@else
<p class="card quiet">${new Phrase("No announcements or questions yet.", "暂无公告或提问。")}</p>
@endfor
</div>
`)
