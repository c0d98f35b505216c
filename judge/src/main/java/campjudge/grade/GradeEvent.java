package campjudge.grade;

/** Progress of grading. Events come from several threads; submissions are counted from 0. */
public sealed interface GradeEvent {
  /** Sent exactly once for each test of each submission, skipped ones included. */
  record TestFinished(int submission, TestResult result) implements GradeEvent {}

  /** Sent after the last of the submission's tests. */
  record SubmissionFinished(int submission, SubmissionResult result) implements GradeEvent {}
}
