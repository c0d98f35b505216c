@param campjudge.web.http.Frame frame
@param String problem
!{var title = frame.titles().of(problem);}${title}@if(frame.viewer().coach() && !(title.english().equals(problem) && title.chinese().equals(problem))) <small class="quiet">${problem}</small>@endif