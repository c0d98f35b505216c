package campjudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Decoded;
import campjudge.message.Message;
import java.nio.charset.Charset;
import java.util.Optional;

/** How a source was misread. */
public record Garbling(Decoded.Fault fault, Charset readAs) {
  public static Optional<Garbling> of(Decoded file, Charset readAs) {
    return file.fault() == Decoded.Fault.NONE
        ? Optional.empty()
        : Optional.of(new Garbling(file.fault(), readAs));
  }

  /** The cause, and the fix for a student of the server. */
  public Message onServer(String file) {
    return EncodingMessage.CHOOSE_ON_PAGE.with(cause(Message.of(file)));
  }

  Message cause(Message subject) {
    if (fault == Decoded.Fault.WAS_UTF8) {
      return EncodingMessage.LOOKS_LIKE_UTF8.with(subject, readAs);
    }
    return readAs.equals(UTF_8)
        ? EncodingMessage.NOT_UTF8.with(subject)
        : EncodingMessage.NOT_IN_ENCODING.with(subject, readAs);
  }

  /** The encoding to try next. */
  String likely() {
    if (fault == Decoded.Fault.WAS_UTF8) {
      return "UTF-8";
    }
    return readAs.name().startsWith("GB") ? "Big5" : "GBK";
  }
}
