@import campjudge.report.Phrase
@param java.util.List<campjudge.message.Message> notes
@if(!notes.isEmpty())
<h2 id="notes">${Phrase.NOTES}</h2>
<ul class="card notes">
@for(var note : notes)
<li>${Phrase.of(note)}</li>
@endfor
</ul>
@endif
