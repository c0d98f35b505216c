package campjudge.web.http;

/** Who may reach a route. */
public enum Role {
  ANYONE,
  SIGNED_IN,
  COACH
}
