@import campjudge.report.contest.ProblemSummary
@import campjudge.grade.Verdict
@import campjudge.report.*
@import java.util.List
@param ProblemSummary summary
!{var spread = summary.spread();}
!{var bars = summary.bars();}
!{int tallest = Math.max(1, bars.stream().mapToInt(ProblemSummary.Bar::height).max().orElse(0));}
!{var hardest = ProblemSummary.hardest(bars);}
<section class="card">
<h3>${summary.column().name()} @template.weight(summary.column().weight())</h3>
  @if(!summary.column().problem().guesses().isEmpty())
    <p class="warning">${Shown.guesses(summary.column().problem())}</p>
  @endif
<ul class="legend">
<li>${Phrase.HANDED_IN} <b>${summary.entries().size()}</b></li>
@for(var verdict : List.of(Verdict.AC, Verdict.CE, Verdict.JE))
@if(verdict == Verdict.AC || summary.count(verdict) > 0)
<li>${Phrase.of(verdict)} <b>${summary.count(verdict)}</b></li>
@endif
@endfor
<li>${Phrase.MEAN} <b>${spread.mean()}</b></li>
</ul>
<div class="charts">
@template.bands(spread, summary.column().maxPoints())
<figure>
<figcaption>${Phrase.FAILURES}</figcaption>
<div class="bars ${ProblemSummary.namesFitAcross(bars) ? "across" : "turned"}">
@for(var bar : bars)
<div title="${bar.test()}"><b>${bar.height() == 0 ? "" : String.valueOf(bar.height())}</b><svg viewBox="0 0 1 ${tallest}" preserveAspectRatio="none" aria-hidden="true">
@for(var slice : bar.slices())
<rect class="${slice.verdict()}" y="${slice.below()}" width="1" height="${slice.count()}"><title>${bar.test()}: ${slice.count()} ${slice.verdict()}</title></rect>
@endfor
</svg><span>${bar.label()}</span></div>
@endfor
</div>
<ul class="legend">
@for(var verdict : bars.stream().flatMap(bar -> bar.slices().stream()).map(ProblemSummary.Slice::verdict).distinct().sorted().toList())
<li class="strip"><i class="${verdict}"></i> ${Phrase.of(verdict)}</li>
@endfor
</ul>
@if(!hardest.isEmpty())
<p class="quiet">${Phrase.HARDEST} ${Phrase.of(hardest)}</p>
@endif
</figure>
</div>
</section>
