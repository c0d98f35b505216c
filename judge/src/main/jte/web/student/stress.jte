@import campjudge.report.*
@import campjudge.web.camp.*
@param campjudge.web.student.SubmissionPages.Searched page
@if(page.ending() instanceof StudentRuns.Found found)
!{var example = found.example();}
<div data-stress="found">
<p><b class="verdict ${example.result().verdict()}">${example.result().verdict()}</b> ${Phrase.onServer(example.result().reason())}</p>
<div class="pair">
@template.web.student.text(label = Phrase.INPUT, excerpt = Excerpt.ofExample(example.input()))
@template.web.student.text(label = Phrase.EXPECTED, excerpt = Excerpt.ofExample(example.answer()))
@if(example.output() != null)
@template.web.student.text(label = Phrase.ACTUAL, excerpt = Excerpt.ofExample(example.output()))
@endif
@if(!example.result().evidence().errors().isBlank())
@template.web.student.text(label = Phrase.ERRORS, excerpt = new Excerpt(example.result().evidence().errors(), true))
@endif
</div>
</div>
@elseif(page.ending() instanceof StudentRuns.NothingFound nothing)
<p data-stress="none">${new Phrase("No failing input to show after " + nothing.runs() + " random ones.", "尝试了 " + nothing.runs() + " 组随机数据，没有可显示的出错数据。")}</p>
@else
<p class="warning" data-stress="unavailable">${new Phrase("The search could not be run. Please tell the coach.", "无法进行查找，请告知教练。")}</p>
@endif
