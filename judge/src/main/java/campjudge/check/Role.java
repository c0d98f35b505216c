package campjudge.check;

/** The part that a problem's own program plays in a test. */
public enum Role {
  CHECKER,
  INTERACTOR,
  MANAGER
}
