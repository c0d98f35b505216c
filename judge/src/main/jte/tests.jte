@import campjudge.contest.Totals
@import campjudge.grade.*
@import campjudge.message.Message
@import campjudge.report.*
@import java.util.function.Function
@param SubmissionResult result
@param boolean onServer = false
@param double weight = 1.0
!{Function<Message, Phrase> words = onServer ? Phrase::onServer : Phrase::of;}
@if(result.verdict() != Verdict.CE)
<details>
<summary>${Phrase.TESTS} <span class="strip">@for(var test : result.tests())<i class="${test.verdict()}"></i>@endfor</span></summary>
@if(!result.groups().isEmpty())
<ul class="legend">
@for(var group : result.groups())
@if(Shown.givesPoints(group, result))
<li>${group.name()} <b>${group.verdict() == Verdict.JE ? "JE" : Shown.score(Totals.weighted(weight, group.score()))}</b> ${Shown.outOf(Totals.weighted(weight, group.maxScore()))}</li>
@else
<li>${group.name()} <b class="verdict ${group.verdict()}">${group.verdict()}</b></li>
@endif
@endfor
@if(weight != 1)
<li>${new Phrase("These points include the weight", "以上分数已计入权重")} ${Shown.weight(weight)}</li>
@endif
</ul>
@endif
<div class="scroll">
<table class="tests">
<thead><tr><th>#</th><th>${Phrase.TEST}</th><th>${Phrase.RESULT}</th><th>${Phrase.TIME}</th><th>${Phrase.MEMORY}</th><th>${Phrase.MESSAGE}</th></tr></thead>
<tbody>
@for(int i = 0; i < result.tests().size(); i++)
!{var test = result.tests().get(i);}
<tr><td>${i + 1}</td><td>${test.name()}</td><td><b class="verdict ${test.verdict()}">${test.verdict()}</b></td><td>${Shown.time(test.usage())}</td><td>${Shown.memory(test.usage())}</td><td>${words.apply(test.reason())}</td></tr>
@endfor
</tbody>
</table>
</div>
</details>
@endif
