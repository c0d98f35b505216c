package campjudge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Checker;
import campjudge.problem.StockChecker;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StockComparisonTest {
  @TempDir Path folder;

  private Judgement compare(String name, byte[] output, String answer, int buffer)
      throws IOException {
    Checker.BuiltIn checker =
        StockChecker.named(name)
            .<Checker.BuiltIn>map(Checker.Stock::new)
            .orElse(new Checker.Strict());
    return Comparison.compare(
        checker,
        Files.write(folder.resolve("output"), output),
        Files.writeString(folder.resolve("answer"), answer),
        buffer);
  }

  @Test
  void eachFollowsItsRuleWhateverTheBuffersSize() throws IOException {
    // Checker; answer; outputs that pass; outputs that fail.
    String rules =
        """
        wcmp;a b/;a/b|\uFEFFa  b //;A b|a|a b c
        lcmp;a b/c/; a  b ~/c// ;a/b c|a b//c|ab/c
        fcmp;a b/c/;a b~/c|a b/c/ /;a b /c|a b/c |a b/c/d|a b
        strict;a b/c/;a b~/c|a b/c~/;a b/c//|a b /c|a b/c/~|a b/
        ncmp;4 0/;4/0;+4 0|04 0|4 -0|4|4 0 0|4.0 0
        uncmp;1 2 2 -9223372036854775808/;2 -9223372036854775808 1 2;1 1 2 -9223372036854775808|1 2 2|x
        icmp;4 ignored/;4;4 ignored|5|
        hcmp;123456789012345678901234567890/;123456789012345678901234567890;123456789012345678901234567891
        rcmp4;1 1000/;1.0001 1000.1|+1 1e3;1.00011 1000|1 nan|1f 1000|1
        dcmp;1000/;1000.001;1000.002
        acmp;1000/;1000.000001;1000.001
        rncmp;1 2/;1.00001 2;1.00002 2
        yesno;YES/;yes;no|y|yes yes
        nyesno;Yes NO/;YES no;yes yes|yes maybe
        """;
    for (String rule : rules.replace('~', '\u0001').lines().toList()) {
      String[] parts = rule.replace('/', '\n').replace('\u0001', '\r').split(";", -1);
      for (int buffer : new int[] {1, 3, 64}) {
        for (int column = 2; column <= 3; column++) {
          for (String output : parts[column].split("\\|", -1)) {
            assertEquals(
                column == 2 ? Judgement.Accepted.class : Judgement.Wrong.class,
                compare(parts[0], output.getBytes(UTF_8), parts[1], buffer).getClass(),
                parts[0] + " on " + output);
          }
        }
      }
    }
  }

  @Test
  void anAnswerThatTheCheckerCannotReadIsNotTheContestantsFault() throws IOException {
    assertEquals(
        "line 2 of the answer file has 9223372036854775808 where the checker needs a 64-bit integer; choose another checker",
        assertInstanceOf(
                Judgement.Failed.class,
                compare("ncmp", "1 2".getBytes(UTF_8), "1\n9223372036854775808\n", 64))
            .reason()
            .toString());
  }

  @Test
  void anOutputInAnotherEncodingIsNamed() throws IOException {
    Judgement judgement = compare("wcmp", "无解".getBytes(Charset.forName("GBK")), "无解\n", 64);
    assertTrue(
        assertInstanceOf(Judgement.Wrong.class, judgement)
            .reason()
            .toString()
            .contains("--encoding"));
  }
}
