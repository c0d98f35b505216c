@import campjudge.report.Phrase
@import campjudge.report.handouts.Cover
@param Cover.Table table
<table class="cover">
<colgroup><col class="labels"><col span="${table.columns()}"></colgroup>
<tbody class="facts">
@for(var row : table.facts())
<tr><th>${row.label()}</th>@for(var cell : row.cells())<td>${cell}</td>@endfor</tr>
@endfor
</tbody>
@if(!table.sources().isEmpty())
<tbody class="sources">
<tr><th class="part" colspan="${table.columns() + 1}">${new Phrase("Source file names", "提交源程序文件名")}</th></tr>
@for(var row : table.sources())
<tr><th>${row.label()}</th>@for(var cell : row.cells())<td>${cell}</td>@endfor</tr>
@endfor
</tbody>
@endif
@if(!table.compilers().isEmpty())
<tbody class="compilers">
<tr><th class="part" colspan="${table.columns() + 1}">${new Phrase("Compilers and flags", "编译器与编译选项")}</th></tr>
@for(var row : table.compilers())
<tr><th>${row.label()}</th>@for(var span : row.spans())<td colspan="${span.columns()}">@for(var word : span.words())<span class="word">${word}</span> @endfor</td>@endfor</tr>
@endfor
</tbody>
@endif
</table>
