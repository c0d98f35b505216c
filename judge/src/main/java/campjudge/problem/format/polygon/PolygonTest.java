package campjudge.problem.format.polygon;

import campjudge.problem.files.Numbers;
import campjudge.problem.files.XmlNode;
import java.nio.file.Path;

/** A test's files and its element in {@code problem.xml}. */
record PolygonTest(String name, Path input, Path answer, XmlNode node) {
  /** Empty if it is in none. */
  String group() {
    return node.attribute("group");
  }

  double points() {
    return points(node);
  }

  /** Those of a test or a group; 0 if it states none. */
  static double points(XmlNode node) {
    return node.attribute("points", text -> text.isEmpty() ? 0 : Numbers.decimal(text));
  }
}
