package campjudge.problem;

import java.util.List;

/** A node of a problem's scoring tree. */
public sealed interface Scored permits Group, TestCase {
  /** Unique within the problem, such as {@code secret/07}. */
  String name();

  double maxScore();

  List<TestCase> tests();
}
