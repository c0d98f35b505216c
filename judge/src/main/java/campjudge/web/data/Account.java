package campjudge.web.data;

/** A student or a coach. */
public record Account(long id, String name, boolean coach) {}
