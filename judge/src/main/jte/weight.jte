@import campjudge.report.*
@param double weight
@if(weight != 1)<small class="quiet">${new Phrase("weight", "权重")} ${Shown.weight(weight)}</small>@endif
