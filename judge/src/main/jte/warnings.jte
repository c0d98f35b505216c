@import campjudge.report.Phrase
@param boolean judgeError
@param boolean sandboxed
@for(var warning : Phrase.warnings(judgeError, sandboxed))
<p class="warning">${warning}</p>
@endfor
