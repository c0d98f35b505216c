package campjudge.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Collections;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class RosterUploadTest {
  @Test
  void readsCsvAsExcelSavesIt(Site site) throws Exception {
    String csv = "学号,学员姓名\r\n1,孙\u3000七\r\n2,周小八\r\n";
    for (byte[] sure :
        List.of(
            csv.getBytes(UTF_8),
            ("\ufeff" + csv).getBytes(UTF_8),
            ("\ufeff" + csv.replace(',', '\t')).getBytes(UTF_16LE))) {
      Document page = preview(site, sure);
      assertEquals("孙七\n周小八", names(page));
      assertEquals("", page.select("main .warning").text());
    }
    Document page = preview(site, csv.getBytes("GBK"));
    assertEquals("孙七\n周小八", names(page));
    assertTrue(page.text().contains("was read as GBK"));
    assertFalse(site.coach().page("/coach").contains("孙七"), "a preview makes no account");
  }

  @Test
  void offersEachEncodingThatFits(Site site) throws Exception {
    // These bytes are valid UTF-8 too.
    assertTrue(choices(preview(site, "郑伟".getBytes("GBK"))).contains("郑伟"));
    assertTrue(choices(preview(site, "Renée".getBytes("windows-1252"))).contains("Renée"));
  }

  @Test
  void readsAWorkbookSheetBySheet(Site site) throws Exception {
    Document page = preview(site, workbook(List.of(List.of("吴九", "Lee, Ida"), List.of("冯十"))));
    assertEquals("吴九\nLee, Ida", names(page));
    assertTrue(page.text().contains("several sheets"));
    assertTrue(choices(page).containsAll(List.of("冯十", "吴九\nLee, Ida\n冯十")));
  }

  @Test
  void refusesWhatIsNoRoster(Site site) throws Exception {
    byte[] repetitive = workbook(List.of(Collections.nCopies(100, "x".repeat(30_000))));
    for (byte[] bad : List.of("PK\3\4".getBytes(UTF_8), repetitive)) {
      assertTrue(upload(site, bad).expect(400).body().contains("damaged or too large"));
    }
    assertTrue(upload(site, new byte[] {1, 0, 2}).expect(400).body().contains("neither text"));
    assertTrue(upload(site, new byte[1_000_001]).expect(400).body().contains("1 MB"));
  }

  @Test
  void confirmedNamesAreTakenAsTheyAreAndNeverLost(Site site) throws Exception {
    String tooLong = "Kept, Kim\n</textarea>" + "x".repeat(40);
    Reply refused = site.coach().post("/coach/accounts", "roster", tooLong).expect(400);
    assertEquals(tooLong, names(Jsoup.parse(refused.body())));

    Reply slips = site.coach().post("/coach/accounts", "roster", "Kept, Kim\nkept, kim\nCoach");
    assertEquals(
        List.of("Kept, Kim"), Jsoup.parse(slips.body()).select(".slip").eachAttr("data-name"));
    Reply again = site.coach().post("/coach/roster", "roster", "KEPT, Kim");
    assertEquals("KEPT, Kim", Jsoup.parse(again.body()).select("#passed-over b").text());
  }

  private static byte[] workbook(List<List<String>> classes) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var workbook = new Workbook(bytes, "test", "1.0")) {
      for (int number = 0; number < classes.size(); number++) {
        Worksheet sheet = workbook.newWorksheet("Class " + number);
        sheet.value(1, 1, "学号");
        sheet.value(1, 3, "姓名");
        int row = 2;
        for (String name : classes.get(number)) {
          sheet.value(row, 1, 2027000 + row);
          sheet.value(row++, 3, name);
        }
      }
      workbook.newWorksheet("Blank");
    }
    return bytes.toByteArray();
  }

  private static String names(Document page) {
    return page.expectFirst("#names").wholeText();
  }

  private static List<String> choices(Document page) {
    return page.select("[name=reading]").eachAttr("value");
  }

  private static Document preview(Site site, byte[] file) throws Exception {
    return Jsoup.parse(upload(site, file).expect(200).body());
  }

  private static Reply upload(Site site, byte[] file) throws Exception {
    String body =
        Visitor.uploadBody(site.coach().csrf(), "class", new String(file, ISO_8859_1), "");
    return site.coach()
        .send("/coach/roster", Visitor.UPLOAD, BodyPublishers.ofString(body, ISO_8859_1));
  }
}
