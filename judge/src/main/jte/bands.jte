@import campjudge.report.Phrase
@import campjudge.report.contest.Spread
@param Spread spread
@param double maximum
!{var bands = spread.bands(maximum);}
!{long fullest = Math.max(1, bands.stream().mapToLong(Spread.Band::count).max().orElse(0));}
<figure>
<figcaption>${Phrase.DISTRIBUTION}</figcaption>
<div class="bars">
@for(var band : bands)
<div><b>${band.count() == 0 ? "" : String.valueOf(band.count())}</b><svg viewBox="0 0 1 ${fullest}" preserveAspectRatio="none" aria-hidden="true"><rect class="${band.shade()}" width="1" height="${band.count()}"></rect></svg>${band.label()}</div>
@endfor
</div>
</figure>
