package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server's answer. The location is empty unless it redirects. */
public record Reply(int status, String location, String body) {
  /** The value of the first attribute of that name. */
  String attribute(String name) {
    return find(" " + name + "=\"([^\"]*)", body);
  }

  Reply expect(int wanted) {
    assertEquals(wanted, status, body);
    return this;
  }

  static String find(String regex, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    assertTrue(matcher.find(), () -> "no " + regex + " in: " + text);
    return matcher.group(1);
  }
}
