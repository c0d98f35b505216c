package campjudge.problem.format.fps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a problem's title, statement and images as the files that a folder would hold. */
final class FpsStatement {
  static final String TITLE = "title.yaml";

  private record Section(String element, String english, String chinese) {}

  private static final List<Section> SECTIONS =
      List.of(
          new Section("description", "Description", "题目描述"),
          new Section("input", "Input", "输入"),
          new Section("output", "Output", "输出"),
          new Section("hint", "Hint", "提示"),
          new Section("source", "Source", "来源"));

  private FpsStatement() {}

  static void write(FpsItem item, Path folder) throws IOException {
    String title = item.text("title").strip().replaceAll("[\\s\\p{Cc}]+", " ");
    Files.writeString(folder.resolve(TITLE), "title: '" + title.replace("'", "''") + "'\n");
    boolean chinese = item.text("description").codePoints().anyMatch(Character::isIdeographic);
    // HUSTOJ marks Markdown with [md]. HTML is valid there too.
    boolean markdown = item.text("description").contains("[md]");
    var text = new StringBuilder();
    for (Section section : SECTIONS) {
      item.first(section.element())
          .ifPresent(
              body ->
                  text.append("<h2>")
                      .append(chinese ? section.chinese() : section.english())
                      .append("</h2>\n\n")
                      .append(body.text().replaceAll("\\[/?md]", ""))
                      .append("\n\n"));
    }
    if (!text.isEmpty()) {
      Files.writeString(
          folder.resolve(markdown ? "problem.md" : "problem.html"),
          withImages(item, text.toString(), folder));
    }
  }

  private static String withImages(FpsItem item, String statement, Path folder) throws IOException {
    String text = statement;
    List<FpsItem.Element> addresses = item.all("src");
    List<FpsItem.Element> images = item.all("base64");
    for (int i = 0; i < Math.min(addresses.size(), images.size()); i++) {
      String address = addresses.get(i).text().strip();
      Matcher type = Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp|webp|svg)\\b").matcher(address);
      String name = "image" + (i + 1) + (type.find() ? type.group() : ".png");
      try {
        Files.write(folder.resolve(name), Base64.getMimeDecoder().decode(images.get(i).text()));
      } catch (IllegalArgumentException damaged) {
        // A broken picture does not stop grading.
        continue;
      }
      text = address.isEmpty() ? text : text.replace(address, name);
    }
    return text;
  }
}
