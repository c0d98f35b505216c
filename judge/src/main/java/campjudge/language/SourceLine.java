package campjudge.language;

/** One line of a submission, counted from 1. */
public record SourceLine(String file, int number, String text) {}
