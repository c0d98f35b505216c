@import campjudge.contest.summary.*
@import campjudge.report.*
@import campjudge.report.summary.*
@import static campjudge.report.summary.SummaryViewMessage.*
@param SummaryView view
@param Summary.Row row
@param boolean labelled
!{var points = view.ranks(row, labelled ? 22 : 12);}
<svg class="ranks" aria-hidden="true">
@for(int i = 0; i < points.size(); i++)
!{var point = points.get(i);}
@if(i > 0)<line x1="${points.get(i - 1).x()}" y1="${points.get(i - 1).y()}" x2="${point.x()}" y2="${point.y()}"></line>@endif
<circle cx="${point.x()}" cy="${point.y()}" r="${labelled ? 4 : 2}"></circle>
@if(labelled)<text x="${point.x()}" y="${point.y()}" dy="-9">${point.result().rank()}</text>@endif
@endfor
</svg>
