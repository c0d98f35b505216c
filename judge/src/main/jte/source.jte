@import campjudge.contest.Standings.SourceText
@import campjudge.report.Phrase
@param SourceText source
<details open>
<summary>${Phrase.SOURCE} <span class="quiet">${source.name()}</span></summary>
@if(!source.warning().isEmpty())
<p class="warning">${Phrase.of(source.warning())}</p>
@endif
<pre class="source">@for(String line : source.text().lines().toList())<code>${line}${"\n"}</code>@endfor</pre>
</details>
