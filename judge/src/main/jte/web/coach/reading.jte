@import campjudge.report.*
@import campjudge.report.statement.ProblemWords
@import campjudge.web.coach.*
@import campjudge.web.student.Words
@param ProblemReading page
!{var name = page.ready().name();}
!{var problem = page.ready().problem();}
!{var rules = problem.rules();}
!{var tests = problem.tests();}
!{var subtasks = page.subtasks();}
!{var statement = ProblemReading.statementFiles(page.ready(), page.to().settings());}
@template.web.layout(frame = page.frame(), title = page.frame().titles().plain(name), head = @`@template.web.coach.problemAssets()`, content = @`
<h1>@template.web.title(page.frame(), name)</h1>
<div class="coach-form reading-actions">
@template.web.coach.access(frame = page.frame(), to = page.to(), problem = name)
<a href="${Words.problemPath(name)}">${new Phrase("The problem's page", "查看题目页面")}</a>
<a href="/coach#problems">${new Phrase("All problems", "全部题目")}</a>
</div>
@if(statement.isEmpty())
<p id="no-statement" class="warning">${ProblemReading.NO_STATEMENT} ${new Phrase("Add a problem.md or problem.pdf, or choose a README on the Coach page.", "请加入 problem.md 或 problem.pdf，或在教练页面选用 README。")}</p>
@endif
<dl class="card reading">
<dt>${new Phrase("Format", "格式")}</dt><dd id="format">${ProblemReading.format(problem)}</dd>
<dt>${new Phrase("Kind", "题目类型")}</dt><dd>${ProblemWords.kind(problem.kind()).orElse(ProblemWords.BATCH)}@if(rules.includes().stream().anyMatch(each -> each.isGrader())) · ${new Phrase("compiled with a grader", "与 grader 一同编译")}@endif</dd>
@if(!problem.kind().takesOutputs())
<dt>${new Phrase("Limits", "时空限制")}</dt><dd id="limits">${ProblemWords.timeLimit(problem)}, ${ProblemWords.memoryLimit(problem)}@for(var rate : rules.rates()) · ${rate.language()}: ${Phrase.TIME} ×${Shown.score(rate.time())} ${Phrase.MEMORY} ×${Shown.score(rate.memory())}@endfor</dd>
<dt>${new Phrase("Input, output", "输入输出")}</dt><dd>${java.util.Objects.toString(rules.inputFile(), "stdin")}, ${java.util.Objects.toString(rules.outputFile(), "stdout")}</dd>
@endif
<dt>${new Phrase("Checker", "比较方式")}</dt><dd id="checker">@for(var checker : page.checkers())<div>${checker}</div>@endfor</dd>
<dt>${new Phrase("Full score", "满分")}</dt><dd>${Shown.score(problem.scoring().maxScore())} · ${ProblemReading.rule(problem.scoring())}</dd>
<dt>${new Phrase("Statement", "题面")}</dt><dd id="statement-files">${statement.isEmpty() ? "–" : String.join(", ", statement)}</dd>
<dt>${new Phrase("Students may download", "下发文件")}</dt><dd>${page.ready().handouts().files().isEmpty() ? "–" : String.join(", ", page.ready().handouts().files().stream().map(file -> file.name()).toList())}</dd>
<dt>${new Phrase("Guessed", "推测的设置")}</dt><dd id="guesses">@for(var guess : problem.guesses())<div>${Phrase.onServer(guess)}</div>@endfor@if(problem.guesses().isEmpty())${new Phrase("Nothing", "无")}@endif</dd>
</dl>
@if(!subtasks.isEmpty())
<h2>${new Phrase("Subtasks", "子任务")}</h2>
<div class="card scroll">
<table id="subtasks" class="list coach-table">
<thead><tr><th>${new Phrase("Subtask", "子任务")}</th><th>${new Phrase("Points", "分值")}</th><th>${new Phrase("Scoring", "计分方式")}</th><th>${new Phrase("Needs", "依赖")}</th><th>${Phrase.TESTS}</th></tr></thead>
<tbody>
@for(var subtask : subtasks)
!{var group = subtask.group();}
<tr><td>${subtask.name()}</td><td>${Shown.score(group.maxScore())}</td><td>${ProblemReading.rule(group)}</td><td>${group.requires().isEmpty() ? "–" : String.join(", ", group.requires())}</td><td class="members">${String.join(", ", group.tests().stream().map(test -> test.name()).toList())}</td></tr>
@endfor
</tbody>
</table>
</div>
@endif
<h2>${Phrase.TESTS}</h2>
<div class="card scroll">
<table id="tests" class="list coach-table">
<thead><tr><th>#</th><th>${Phrase.TEST}</th><th>${new Phrase("Time limit", "时间限制")}</th><th>${new Phrase("Memory limit", "内存限制")}</th><th>${new Phrase("Download", "下载")}</th></tr></thead>
<tbody>
@for(int i = 0; i < tests.size(); i++)
!{var at = new TestPages.Located(page.ready(), i + 1, tests.get(i));}
<tr><td>${i + 1}</td><td><a href="${at.path("")}">${at.test().name()}</a>@if(at.test().sample()) <small class="quiet">${new Phrase("sample, public", "样例，公开")}</small>@endif</td><td>${at.test().limits().timeMs()} ms</td><td>${at.test().limits().memoryBytes() >> 20} MiB</td><td><a href="${at.path("/input")}">${Phrase.INPUT}</a>@if(at.test().answer() != null) · <a href="${at.path("/answer")}">${new Phrase("Answer", "答案")}</a>@endif</td></tr>
@endfor
</tbody>
</table>
</div>
`)
