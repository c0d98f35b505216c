package campjudge.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a problem shows to contestants, as its files are at the moment of asking. */
public interface Statements {
  Statements NONE = new Statements() {};

  /** They are the same where the problem has only one. */
  record Title(String english, String chinese) {}

  default Optional<Title> title() {
    return Optional.empty();
  }

  /**
   * The statement, in every language and kind of file that there is.
   *
   * @param name what contestants know the problem as, since a file of that name may be the
   *     statement
   */
  default List<StatementFile> files(String name) {
    return List.of();
  }

  /** A README is as often the editorial as the statement, so only the coach can tell. */
  default List<StatementFile> readmes() {
    return List.of();
  }

  /** The statement's files, or else those of the READMEs that the coach has chosen. */
  default List<StatementFile> shown(String name, Set<String> chosen) {
    List<StatementFile> files = files(name);
    return files.isEmpty()
        ? readmes().stream().filter(file -> chosen.contains(file.name())).toList()
        : files;
  }

  /** The image or PDF that a statement refers to, unless it is missing or may be secret. */
  default Optional<Attachment> attachment(StatementFile from, String reference) {
    return Optional.empty();
  }

  /**
   * What an export moves into {@code statement}: all that a legacy ICPC folder of statements holds,
   * or else the files such as {@code problem_zh.md} in the problem's own folder.
   */
  default List<Path> sources() {
    return List.of();
  }

  /** Every file that could be a statement or an image in one, secret or not. */
  default List<Path> documents() {
    return List.of();
  }
}
