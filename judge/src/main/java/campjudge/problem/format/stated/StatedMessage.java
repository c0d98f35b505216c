package campjudge.problem.format.stated;

import campjudge.message.Code;

/** What is wrong with the samples, subtasks, grader or type in {@code judge.yaml}. */
public enum StatedMessage implements Code {
  NO_SUCH_TEST,
  GAP_IN_RANGE,
  BACKWARD_RANGE,
  AMBIGUOUS_TEST,
  IN_NO_SUBTASK,
  SUBTASK_FORM,
  SUBTASK_LACKS,
  SUBTASK_TWICE,
  UNKNOWN_NEED,
  CIRCULAR_NEED,
  ONLY_SAMPLES_SCORE,
  ALL_SAMPLES,
  OWN_SUBTASKS,
  SAMPLES_NEED_SUBTASKS,
  GRADER_NOT_A_FOLDER,
  EMPTY_GRADER,
  UNKNOWN_SUBMISSION_NAME,
  BAD_SUBMISSION_NAME,
  OWN_GRADER,
  OWN_TYPE,
  NOT_FOR_TYPE,
  NO_MANAGER,
  NO_MANAGER_IO,
  BAD_PROCESSES
}
