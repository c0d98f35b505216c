@import campjudge.contest.Note
@import campjudge.report.*
@import java.util.List
@param List<Note> notes
@if(!notes.isEmpty())
<h2 id="notes">${Phrase.NOTES}</h2>
<ul class="card notes">
@for(var note : notes)
<li><b><bdi>${note.contestant()}</bdi></b> ${Phrase.of(note.reason())}</li>
@endfor
</ul>
@endif
