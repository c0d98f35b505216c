@import campjudge.grade.Verdict
@import campjudge.report.*
@import campjudge.web.coach.*
@param TestPages.Page page
!{var at = page.at();}
!{var name = at.ready().name();}
!{var kind = at.ready().problem().kind();}
!{var attempt = page.attempt();}
!{var download = new Phrase("Download", "下载");}
@template.web.layout(frame = page.frame(), title = at.test().name() + " · " + page.frame().titles().plain(name), head = @`@template.web.coach.problemAssets()`, content = @`
<h1><a href="${ProblemReading.path(name)}">${page.frame().titles().of(name)}</a> · ${Phrase.TEST} ${at.test().name()}</h1>
@if(attempt != null)
<section id="output" class="card">
<h2><span>${new Phrase("Output of", "程序输出：")} <a href="/submissions/${attempt.id()}">#${attempt.id()}</a> <bdi>${attempt.author().name()}</bdi></span></h2>
@if(kind.takesOutputs())
<p><a href="/submissions/${attempt.id()}/download">${new Phrase("Download the outputs that were handed in", "下载已提交的输出")}</a></p>
@elseif(!kind.runsOnTypedInput())
<p class="quiet">${new Phrase("A problem of this kind has no single output to show.", "此类题目没有可单独查看的输出。")}</p>
@else
<p class="quiet">${new Phrase("Outputs are not stored. Each button runs the program again, on the test as it is now, so the output may differ from the one that was graded. The result stays as it is.", "程序输出不会保存。每次点击都会用当前的测试点重新运行，输出可能与评测时不同。评测结果不受影响。")}</p>
@template.web.coach.form(frame = page.frame(), action = at.path("/output") + "&submission=" + attempt.id(), content = @`
<button type="submit" class="primary">${new Phrase("Run and show", "运行并查看")}</button>
<button type="submit" name="download" value="1">${new Phrase("Run and download", "运行并下载")}</button>
`)
@endif
@if(page.run() != null && page.run().verdict() != Verdict.AC)
<p class="warning"><b>${Phrase.of(page.run().verdict())}</b> ${Phrase.onServer(page.run().reason())}</p>
@endif
@if(page.output() != null)
@template.web.coach.testText(page.output())
@endif
</section>
@endif
<section id="input" class="card">
<h2>${Phrase.INPUT} <small><a href="${at.path("/input")}">${download}</a></small></h2>
@template.web.coach.testText(page.input())
</section>
@if(page.answer() != null)
<section id="answer" class="card">
<h2>${new Phrase("Answer", "答案")} <small><a href="${at.path("/answer")}">${download}</a></small></h2>
@template.web.coach.testText(page.answer())
</section>
@endif
`)
