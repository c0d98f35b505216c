@import campjudge.contest.Note
@import campjudge.report.*
@import java.util.List
@param List<Note> notes
@if(!Note.notable(notes).isEmpty())
<h2 id="notes">${Phrase.NOTES}</h2>
@template.noteList(Note.notable(notes))
@endif
@if(!Note.ignored(notes).isEmpty())
<h2 id="ignored">${new Phrase("Other files", "其他文件")}</h2>
@template.noteList(Note.ignored(notes))
@endif
