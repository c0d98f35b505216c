@import campjudge.contest.similar.SimilarMessage
@import campjudge.report.*
@import campjudge.report.contest.SimilarPage
@param SimilarPage page
<p class="warning">${new Phrase("For the coach only. Similar code is no proof of copying: students who learnt together, or who write the obvious brute force, also write alike. Read both programs and ask their authors.", "仅供教练查看。代码相似不等于抄袭：一起训练的选手，或写同一种暴力的选手，也会写得很像。请先阅读两份源程序，再向选手了解情况。")}</p>
<p>${Phrase.of(SimilarMessage.summary(page.found()))}</p>
@if(!page.pairs().isEmpty())
<div class="card scroll">
<table class="pairs">
<thead><tr><th>${new Phrase("Similarity", "相似度")}</th><th>${new Phrase("Problem", "题目")}</th><th colspan="2">${new Phrase("Students", "选手")}</th></tr></thead>
<tbody>
@for(int i = 0; i < page.pairs().size(); i++)
!{var pair = page.pairs().get(i).pair();}
<tr><td><a href="${page.pairs().get(i).sides().isEmpty() ? null : "#pair-" + (i + 1)}">${SimilarPage.percent(pair)}</a></td><td>${pair.problem()}</td><td>${pair.first()}</td><td>${pair.second()}</td></tr>
@endfor
</tbody>
</table>
</div>
<p class="quiet">${new Phrase("Similarity is the share of their code that both programs have, leaving out names, constants, comments, templates and code that many wrote. Parts that match have the same colour and number. Click a number to see the other half.", "相似度是两份源程序中相同部分所占的比例，不计变量名、常量、注释、模板和多人共有的代码。对应的片段颜色和编号相同，点击编号可跳到另一侧。")}</p>
@endif
@for(int i = 0; i < page.pairs().size(); i++)
!{var shown = page.pairs().get(i); var id = "pair-" + (i + 1);}
@if(!shown.sides().isEmpty())
<section class="card alike" id="${id}">
<h2>${shown.pair().problem()} <span class="points low">${SimilarPage.percent(shown.pair())}</span></h2>
<div class="sides">
@for(int s = 0; s < 2; s++)
!{var side = shown.sides().get(s);}
<div>
<h3>${side.contestant()} <span class="verdict ${side.entry().result().verdict().name()}">${Phrase.of(side.entry().result().verdict())}</span></h3>
@for(var file : side.files())
<p class="quiet">${file.name()}</p>
<pre class="source">@for(var line : file.lines())<code>@for(var piece : line)@if(piece.passage() == 0)${piece.text()}@else<mark class="part${piece.passage() % 5}">@if(piece.opens())<a id="${id}-${s}-${piece.passage()}" href="#${id}-${1 - s}-${piece.passage()}">${piece.passage()}</a>@endif${piece.text()}</mark>@endif@endfor${"\n"}</code>@endfor</pre>
@endfor
</div>
@endfor
</div>
</section>
@endif
@endfor
@if(!page.found().skipped().isEmpty())
<h2>${new Phrase("Not compared", "未参与查重")}</h2>
<ul class="card notes">
@for(var skipped : page.found().skipped())
<li><b>${skipped.problem()}</b> <span class="quiet">· ${Phrase.of(SimilarMessage.of(skipped.cause()))} ·</span> ${String.join(", ", skipped.contestants())}</li>
@endfor
</ul>
@endif
