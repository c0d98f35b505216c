package campjudge.web.coach;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.roster.Reading;
import campjudge.contest.roster.RosterReader;
import campjudge.contest.roster.Workbooks;
import campjudge.problem.TextFiles;
import campjudge.report.Phrase;
import campjudge.web.http.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A roster that the coach sent, in each encoding that fits it or sheet by sheet.
 *
 * @param versions the likeliest first; never empty
 * @param question what the coach must decide among them
 */
record RosterUpload(List<Version> versions, Optional<Phrase> question) {
  private static final int MAX_BYTES = 1_000_000;
  private static final int MAX_SHEETS = 30;
  private static final List<String> ENCODINGS = List.of("UTF-8", "GBK", "Big5", "windows-1252");
  private static final Pattern CHINESE = Pattern.compile("\\p{IsHan}{2}");

  record Version(Phrase label, Reading reading) {}

  static RosterUpload ofText(String text) {
    checkSize(text.length());
    return new RosterUpload(List.of(version("", RosterReader.readPasted(text))), Optional.empty());
  }

  static RosterUpload ofFile(byte[] bytes) throws IOException {
    checkSize(bytes.length);
    return Workbooks.isWorkbook(bytes) ? ofWorkbook(bytes) : ofTextFile(bytes);
  }

  private static RosterUpload ofTextFile(byte[] bytes) throws IOException {
    // ASCII, and a file with a byte-order mark, give one text whatever the encoding.
    Map<String, String> encodingByText = new LinkedHashMap<>();
    for (String encoding : ENCODINGS) {
      // GB18030 is GBK with the rarer characters of names added.
      Charset charset = Charset.forName(encoding.replace("GBK", "GB18030"));
      String text = new String(TextFiles.asUtf8(bytes, charset), UTF_8);
      if (text.contains(TextFiles.UNDECODED) || text.contains("\0")) {
        continue;
      }
      // Chinese words in valid UTF-8 are no accident, but "José" is valid GBK too.
      if (charset.equals(UTF_8) && CHINESE.matcher(text).find()) {
        return ofText(text);
      }
      encodingByText.putIfAbsent(text, encoding);
    }
    if (encodingByText.isEmpty()) {
      throw Refusal.badForm(
          "This file is neither text nor a workbook. Save it as .xlsx or “CSV UTF-8”, or paste the names.",
          "此文件既不是文本也不是工作簿。请另存为 .xlsx 或“CSV UTF-8”，或直接粘贴姓名。");
    }
    List<Version> versions = new ArrayList<>();
    encodingByText.forEach(
        (text, encoding) -> versions.add(version(encoding, RosterReader.readPasted(text))));
    String first = versions.get(0).label().english();
    var question =
        new Phrase(
            "The file does not state its encoding, and was read as "
                + first
                + ". If the names look garbled, choose another below.",
            "文件未注明编码，已按 " + first + " 读取。如果姓名是乱码，请在下方另选编码。");
    return new RosterUpload(versions, Optional.of(question).filter(unused -> versions.size() > 1));
  }

  private static RosterUpload ofWorkbook(byte[] bytes) {
    List<Workbooks.Sheet> sheets =
        Workbooks.read(bytes)
            .filter(all -> all.size() <= MAX_SHEETS)
            .orElseThrow(
                () ->
                    Refusal.badForm(
                        "This workbook is old, locked, damaged or too large. Save the names as .xlsx or “CSV UTF-8”, or paste them.",
                        "此工作簿格式过旧、已加密、已损坏或过大。请将名单另存为 .xlsx 或“CSV UTF-8”，或直接粘贴。"));
    if (sheets.isEmpty()) {
      return ofText("");
    }
    List<Version> versions = new ArrayList<>();
    for (Workbooks.Sheet sheet : sheets) {
      versions.add(
          new Version(
              new Phrase("Sheet “" + sheet.name() + "”", "工作表“" + sheet.name() + "”"),
              RosterReader.ofSheet(sheet.rows()).freely()));
    }
    if (versions.size() == 1) {
      return new RosterUpload(versions, Optional.empty());
    }
    Reading all = versions.stream().map(Version::reading).reduce(Reading::followedBy).orElseThrow();
    versions.add(new Version(new Phrase("All sheets", "全部工作表"), all));
    String first = sheets.get(0).name();
    return new RosterUpload(
        versions,
        Optional.of(
            new Phrase(
                "The workbook has several sheets, and only “"
                    + first
                    + "” was read. The others are below.",
                "工作簿有多个工作表，只读取了“" + first + "”。其他工作表见下方。")));
  }

  private static Version version(String label, Reading reading) {
    return new Version(new Phrase(label, label), reading);
  }

  private static void checkSize(int size) {
    if (size > MAX_BYTES) {
      throw Refusal.badForm("A roster may have 1 MB. Paste the names alone.", "名单最大 1 MB。请只粘贴姓名。");
    }
  }
}
