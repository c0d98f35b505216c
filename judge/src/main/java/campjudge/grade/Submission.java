package campjudge.grade;

import campjudge.language.Source;

/**
 * A program to grade.
 *
 * @param label how results name it, such as the path that the user gave
 */
public record Submission(String label, Source source) {}
