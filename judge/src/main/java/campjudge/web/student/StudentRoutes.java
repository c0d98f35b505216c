package campjudge.web.student;

import campjudge.web.http.Role;
import campjudge.web.http.Route;
import java.util.List;

/** The addresses that students use. */
public final class StudentRoutes {
  private StudentRoutes() {}

  public static List<Route> all() {
    var problems = new ProblemPages();
    var editor = new EditorActions(problems);
    return List.of(
        Route.get("/static/*", Role.ANYONE, new Assets()::serve),
        Route.get("/", Role.SIGNED_IN, problems::list),
        Route.get("/problems/{problem}", Role.SIGNED_IN, problems::show),
        Route.get("/problems/{problem}/files/<name>", Role.SIGNED_IN, problems::file),
        Route.get("/problems/{problem}/handouts/<name>", Role.SIGNED_IN, Downloads::handout),
        Route.get("/problems/{problem}/handouts.zip", Role.SIGNED_IN, Downloads::allHandouts),
        Route.post("/problems/{problem}/outputs", Role.SIGNED_IN, editor::submit)
            .allowing(OutputUpload.MAX_REQUEST_BYTES),
        Route.post("/problems/{problem}/submit", Role.SIGNED_IN, editor::submit),
        Route.postEachTime("/problems/{problem}/run", Role.SIGNED_IN, editor::run),
        Route.get("/submissions", Role.SIGNED_IN, SubmissionPages::history),
        Route.get("/submissions/{id}", Role.SIGNED_IN, SubmissionPages::show),
        Route.get("/submissions/{id}/download", Role.SIGNED_IN, Downloads::submission),
        Route.get("/submissions/{id}/live", Role.SIGNED_IN, SubmissionPages::live),
        Route.postEachTime("/submissions/{id}/stress", Role.SIGNED_IN, SubmissionPages::stress));
  }
}
