@import campjudge.report.*
@import campjudge.web.camp.StudentRuns
@import campjudge.web.student.*
@param ProblemPages.Sheet page
!{var rules = page.problem().rules();}
!{var outputOnly = page.problem().kind().takesOutputs();}
!{var kind = Words.kind(page.problem().kind());}
!{var path = Words.problemPath(page.name());}
@template.web.layout(frame = page.frame(), title = page.frame().titles().plain(page.name()), head = @`
<link rel="stylesheet" href="/static/katex/katex.min.css">
<script src="/static/katex/katex.min.js" defer></script>
@if(!outputOnly)
<link rel="stylesheet" href="/static/codemirror/lib/codemirror.css">
<script src="/static/codemirror/lib/codemirror.js" defer></script>
<script src="/static/codemirror/addon/mode/simple.js" defer></script>
@for(String mode : java.util.List.of("clike", "python", "pascal", "rust", "go"))
<script src="/static/codemirror/mode/${mode}/${mode}.js" defer></script>
@endfor
<script src="/static/codemirror/addon/edit/matchbrackets.js" defer></script>
<script src="/static/editor.js${Assets.VERSION}" defer></script>
@endif
`, content = @`
@if(page.refusal() != null)
<p class="warning refusal" role="alert">${page.refusal()}</p>
@endif
@if(page.unreadable())
<p class="warning">${new Phrase("This problem is being updated. You can submit, and it will be graded afterwards.", "本题正在更新。仍可提交，更新完成后评测。")}</p>
@endif
<div id="round" data-follows="rounds" data-from="${path}">
@if(page.round() != null)
@template.web.student.round(frame = page.frame(), round = page.round(), now = page.now())
@endif
</div>
<h1>@template.web.title(page.frame(), page.name())</h1>
<ul class="legend facts">
@if(!page.problem().tests().isEmpty() && !outputOnly)
<li>${new Phrase("Time limit", "时间限制")} <b>${Words.timeLimit(page.problem())}</b></li>
<li>${new Phrase("Memory limit", "内存限制")} <b>${Words.memoryLimit(page.problem())}</b></li>
@endif
@if(!outputOnly)
@for(var rate : rules.rates())
<li>${rate.language()}: ${Phrase.TIME} <b>×${Shown.score(rate.time())}</b> ${Phrase.MEMORY} <b>×${Shown.score(rate.memory())}</b></li>
@endfor
@if(rules.inputFile() != null)
<li>${new Phrase("Input file", "输入文件")} <b>${rules.inputFile()}</b></li>
@endif
@if(rules.outputFile() != null)
<li>${new Phrase("Output file", "输出文件")} <b>${rules.outputFile()}</b></li>
@endif
@endif
@if(kind.isPresent())
<li><b>${kind.get()}</b></li>
@endif
@if(rules.includes().stream().anyMatch(include -> include.isGrader()))
<li><b>${new Phrase("Compiled with a grader", "与评测程序一同编译")}</b></li>
@endif
<li><a href="/submissions?problem=${campjudge.web.http.Request.segment(page.name())}">${Words.MY_SUBMISSIONS}</a></li>
<li><a href="/questions?problem=${campjudge.web.http.Request.segment(page.name())}">${new Phrase("Ask the coach", "向教练提问")}</a></li>
</ul>
<div class="desk">
<div class="card">
@for(var version : page.statement().versions())
<article class="statement ${version.audience()}">
@if(version.fault() != null)
<p class="warning">${version.fault()}</p>
@endif
@if(version.pdf() != null)
<p><a href="${version.pdf()}">${new Phrase("Open the PDF", "打开 PDF")}</a></p>
<iframe src="${version.pdf()}" title="PDF" loading="lazy"></iframe>
@endif
$unsafe{version.html()}
</article>
@else
<p class="quiet">${new Phrase("This problem has no statement.", "本题没有题面。")}</p>
@endfor
@for(int i = 0; i < page.samples().size(); i++)
<div class="pair sample">
@template.web.student.text(label = new Phrase("Sample input " + (i + 1), "样例输入 " + (i + 1)), excerpt = page.samples().get(i).input())
@template.web.student.text(label = new Phrase("Sample output " + (i + 1), "样例输出 " + (i + 1)), excerpt = page.samples().get(i).answer())
</div>
@endfor
@if(!page.handouts().isEmpty())
<p id="handouts" class="names"><b>${new Phrase("Files", "下发文件")}</b>
@for(var file : page.handouts())
<a href="${Words.handoutPath(page.name(), file)}">${file.name()}</a>
@endfor
@if(page.handouts().size() > 1)
<a href="${path}/handouts.zip">${new Phrase("All, as a zip", "全部打包下载")}</a>
@endif
</p>
@endif
</div>
@if(outputOnly)
@template.web.student.outputs(page)
@elseif(page.languages().isEmpty())
<p class="card warning">${new Phrase("None of this problem's languages is installed. Please tell the coach.", "本题支持的语言均未安装，请告知教练。")}</p>
@else
<form id="editor" class="card" method="post" action="${path}/submit" enctype="multipart/form-data" autocomplete="off" data-draft="${page.draftKey()}" data-refused="${String.valueOf(page.refusal() != null)}">
<input type="hidden" name="csrf" value="${page.frame().csrf()}">
<div class="row">
<label>${new Phrase("Language", "语言")}
<select name="language">
@for(var language : page.languages())
<option value="${language.name()}" data-extensions="${String.join(" ", language.extensions())}" selected="${language.name().equals(page.draft().language())}">${Words.language(language.language())}</option>
@endfor
</select></label>
<label class="open-file">${new Phrase("Open a file", "打开文件")}<input type="file" name="file"></label>
<bdi id="file-name" class="quiet"></bdi>
</div>
<div class="row" hidden><label>${new Phrase("Your other drafts", "你的其他草稿")} <select id="other-drafts"></select></label></div>
<p class="warning" id="not-a-source" role="alert" hidden>${new Phrase("That file was not opened: it is empty, unreadable, or not a source in a listed language.", "未能打开该文件：文件为空、无法读取，或不是所列语言的源程序。")}</p>
<p class="warning" id="not-saved" role="alert" hidden>${new Phrase("This browser cannot save your draft. Copy it to a file before you close the tab.", "此浏览器无法保存草稿，关闭页面前请将代码复制到文件中。")}</p>
<textarea name="source" rows="18" spellcheck="false" aria-label="Source" data-limit="${campjudge.language.SourceReader.MAX_BYTES}">${"\n" + page.draft().source()}</textarea>
<p class="warning" id="too-large" role="alert" hidden>${Words.SOURCE_TOO_LARGE}</p>
<div class="row"><button id="submit" class="primary">${new Phrase("Submit", "提交")}</button></div>
@if(page.offersRun())
<label class="own-input">${new Phrase("Your own input", "自测输入")}
<textarea name="input" rows="4" spellcheck="false">${"\n" + page.draft().input()}</textarea></label>
<div class="row"><button id="run" formaction="${path}/run" data-into="run-result">${new Phrase("Run", "自测运行")}</button></div>
<div id="run-result" aria-live="polite"></div>
@elseif(page.problem().kind().runsOnTypedInput())
<p class="quiet">${new Phrase("This problem hands out no sample grader, so it cannot be run on your own input.", "本题未下发样例评测程序，无法自测。")}</p>
@else
<p class="quiet">${Words.KIND_CANNOT_RUN}</p>
@endif
</form>
@endif
</div>
`)
