@import campjudge.report.*
@import campjudge.report.statement.ProblemWords
@import campjudge.web.camp.StudentRuns
@import campjudge.web.student.*
@param ProblemPages.Sheet page
!{var rules = page.problem().rules();}
!{var outputOnly = page.problem().kind().takesOutputs();}
!{var kind = ProblemWords.kind(page.problem().kind());}
!{var path = Words.problemPath(page.name());}
@template.web.layout(frame = page.frame(), title = page.frame().titles().plain(page.name()), head = @`
<link rel="stylesheet" href="/static/katex/katex.min.css">
<script src="/static/katex/katex.min.js" defer></script>
@if(!outputOnly)
@template.web.student.codemirror()
@for(String addon : java.util.List.of("edit/matchbrackets", "edit/closebrackets", "comment/comment"))
<script src="/static/codemirror/addon/${addon}.js" defer></script>
@endfor
<link rel="stylesheet" href="/static/editor.css${Assets.VERSION}">
<script src="/static/source-file.js${Assets.VERSION}" defer></script>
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
@template.web.board.adjusted(page.frame(), page.adjusted())
</div>
<h1>@template.web.title(page.frame(), page.name())</h1>
<ul class="legend facts">
@if(!page.problem().tests().isEmpty() && !outputOnly)
<li>${new Phrase("Time limit", "时间限制")} <b>${ProblemWords.timeLimit(page.problem())}</b></li>
<li>${new Phrase("Memory limit", "内存限制")} <b>${ProblemWords.memoryLimit(page.problem())}</b></li>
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
@template.web.student.editor(page)
@endif
</div>
`)
