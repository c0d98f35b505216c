package campjudge.problem.format.luogu;

import campjudge.message.Code;

/** What is wrong with Luogu's config.yml, and what is assumed where it is silent. */
public enum LuoguMessage implements Code {
  SAMPLES_COUNT,
  SCORES_LOWEST,
  SCORES_SUM,
  NO_SUCH_FILE,
  SETTINGS_DIFFER
}
