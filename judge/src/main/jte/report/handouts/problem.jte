@import campjudge.message.Message
@import campjudge.report.Phrase
@import campjudge.report.handouts.*
@param Booklet.Sheet sheet
@param String id
!{var problem = sheet.slot().problem();}
!{var title = Cover.title(sheet.slot());}
!{var name = sheet.slot().name();}
<section id="${id}">
<h1>${title.english().equals(name) ? title : new Phrase(title.english() + " (" + name + ")", title.chinese() + "（" + name + "）")}</h1>
<p class="limits">
@if(!problem.kind().takesOutputs())
<span>${new Phrase("Time limit", "时间限制")} <b>${Cover.time(problem)}</b></span>
<span>${new Phrase("Memory limit", "内存限制")} <b>${Cover.memory(problem)}</b></span>
@if(problem.rules().inputFile() != null || problem.rules().outputFile() != null)
<span>${Phrase.INPUT} <b>${Cover.input(problem)}</b></span>
<span>${new Phrase("Output", "输出")} <b>${Cover.output(problem)}</b></span>
@endif
@endif
<span>${new Phrase("Full score", "满分")} <b>${Cover.fullScore(sheet.slot())}</b></span>
</p>
@for(var version : sheet.versions())
<article class="statement ${version.audience()}">
@if(version.html().isEmpty())
<p>${new Phrase("The statement is handed out separately.", "题面另行下发。")}</p>
@endif
$unsafe{version.html()}
</article>
@endfor
@for(int i = 0; i < sheet.samples().size(); i++)
!{var sample = sheet.samples().get(i);}
<div class="sample ${sample.fitsSideBySide() ? "pair" : ""}">
@for(int side = 0; side < sample.files().size(); side++)
!{var file = sample.files().get(side);}
<figure>
<figcaption><b>${side == 0 ? new Phrase("Sample input " + (i + 1), "样例 " + (i + 1) + " 输入") : new Phrase("Sample output " + (i + 1), "样例 " + (i + 1) + " 输出")}</b>@if(file.text() != null) <code>${file.name()}</code>@endif</figcaption>
@if(file.text() != null)
<pre><samp>${file.text()}</samp></pre>
@else
<p>${new Phrase("See", "见下发文件")} <code>${file.name()}</code></p>
@endif
</figure>
@endfor
</div>
@endfor
@if(!sheet.files().isEmpty())
<h2>${new Phrase("Files that you are given", "下发文件")}</h2>
<p class="files">${Phrase.of(Message.firstOf(sheet.files(), 40))}</p>
@endif
@if(!sheet.outputs().isEmpty())
<h2>${new Phrase("Files to hand in", "需要提交的文件")}</h2>
<p class="files outputs">${Phrase.of(Message.list(sheet.outputs()))}</p>
@endif
</section>
