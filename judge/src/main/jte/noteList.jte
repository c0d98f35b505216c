@import campjudge.report.Phrase
@param java.util.List<campjudge.contest.Note> notes
<ul class="card notes">
@for(var note : notes)
<li><div><b><bdi>${note.contestant()}</bdi></b> ${Phrase.of(note.reason())}</div></li>
@endfor
</ul>
