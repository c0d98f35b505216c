package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * What a compiled program's file shows. Unlike its source, it holds no comments and no code for
 * other systems.
 *
 * @param staticBytes the size of its loadable segments, which is what LemonLime counts
 * @param windowsFormat whether one of its strings has a conversion such as {@code %I64d}
 */
record Executable(long staticBytes, boolean windowsFormat) {
  static final Executable UNKNOWN = new Executable(0, false);

  private static final Pattern WINDOWS_FORMAT =
      Pattern.compile("(?<!%)(?:%%){0,8}%[-+#0-9.*]{0,8}I64[diuxXo]");
  private static final String ELF_64_LITTLE_ENDIAN = "\177ELF\2\1";

  /** With -static, the linker replaces the calls of this, and never defines it. */
  private static final String LEFT_UNDEFINED = "__tls_get_addr";

  private static final int PT_LOAD = 1;
  private static final int SHT_SYMTAB = 2;
  private static final int GLOBAL_WITHOUT_TYPE = 0x10;
  private static final int SECTION_BYTES = 64;
  private static final int SYMBOL_BYTES = 24;
  private static final int HEADER_BYTES = 64;
  private static final int SEGMENT_BYTES = 56;
  private static final int CHUNK_BYTES = 1 << 16;
  private static final int OVERLAP = 32;

  static Executable read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return UNKNOWN;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] head = in.readNBytes(CHUNK_BYTES);
      String text = new String(head, ISO_8859_1);
      if (head.length < HEADER_BYTES || !text.startsWith(ELF_64_LITTLE_ENDIAN)) {
        return UNKNOWN;
      }
      while (!(text.contains("I64") && WINDOWS_FORMAT.matcher(text).find())) {
        byte[] more = in.readNBytes(CHUNK_BYTES);
        if (more.length == 0) {
          return new Executable(loadedBytes(head), false);
        }
        text = text.substring(text.length() - OVERLAP) + new String(more, ISO_8859_1);
      }
      return new Executable(loadedBytes(head), true);
    }
  }

  /** Whether a compiler wrote a part of a program, which has the type ET_REL of elf(5). */
  static boolean isObjectFile(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(HEADER_BYTES), ISO_8859_1);
      return head.startsWith(ELF_64_LITTLE_ENDIAN) && head.startsWith("\1\0", 16);
    }
  }

  /**
   * Whether a program that was linked in spite of errors uses a name that nothing defines. Such a
   * symbol is global, and has neither a type nor a section. The offsets are those of elf(5).
   */
  static boolean hasUndefinedSymbol(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer head = part(channel, 0, HEADER_BYTES);
      ByteBuffer sections =
          part(channel, head.getLong(40), (long) head.getChar(60) * SECTION_BYTES);
      for (int at = 0; at < sections.limit(); at += SECTION_BYTES) {
        if (sections.getInt(at + 4) == SHT_SYMTAB) {
          ByteBuffer symbols = part(channel, sections.getLong(at + 24), sections.getLong(at + 32));
          int linked = sections.getInt(at + 40) * SECTION_BYTES;
          ByteBuffer names =
              part(channel, sections.getLong(linked + 24), sections.getLong(linked + 32));
          for (int symbol = 0; symbol < symbols.limit(); symbol += SYMBOL_BYTES) {
            if (symbols.get(symbol + 4) == GLOBAL_WITHOUT_TYPE
                && symbols.getChar(symbol + 6) == 0
                && !isNamed(names, symbols.getInt(symbol), LEFT_UNDEFINED)) {
              return true;
            }
          }
        }
      }
      return false;
    }
  }

  private static boolean isNamed(ByteBuffer names, int at, String name) {
    ByteBuffer wanted = ISO_8859_1.encode(name + "\0");
    return names.slice(at, Math.min(wanted.limit(), names.limit() - at)).equals(wanted);
  }

  private static ByteBuffer part(FileChannel file, long offset, long bytes) throws IOException {
    return file.map(FileChannel.MapMode.READ_ONLY, offset, bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The offsets are those of e_phoff, e_phnum and p_memsz in elf(5). */
  private static long loadedBytes(byte[] head) {
    ByteBuffer elf = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN);
    double total = 0;
    long at = elf.getLong(32);
    for (int left = elf.getChar(56);
        left > 0 && at >= 0 && at <= head.length - SEGMENT_BYTES;
        left--, at += SEGMENT_BYTES) {
      if (elf.getInt((int) at) == PT_LOAD) {
        long size = elf.getLong((int) at + 40);
        total += (double) (size < 0 ? Long.MAX_VALUE : size);
      }
    }
    return (long) total;
  }
}
