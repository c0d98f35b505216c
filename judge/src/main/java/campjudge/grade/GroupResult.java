package campjudge.grade;

/** One submission's result on a group of tests. */
public record GroupResult(String name, Verdict verdict, double score, double maxScore) {}
