package campjudge.problem;

import java.util.List;

/** What a package holds for checking itself. */
public record Materials(List<Validator> validators, List<SampleSubmission> submissions) {
  public static final Materials NONE = new Materials(List.of(), List.of());
}
