package campjudge.language.java.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The warm compiler's process: reads sources from standard input and writes classes back. */
public final class CompilerServer {
  private CompilerServer() {}

  public static void main(String[] arguments) throws IOException {
    var requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    var compiler = new InMemoryCompiler();
    for (int lean; (lean = requests.read()) >= 0; ) {
      String entry = requests.readUTF();
      List<InMemoryCompiler.Text> sources = new ArrayList<>();
      for (int left = requests.readInt(); left > 0; left--) {
        sources.add(
            new InMemoryCompiler.Text(requests.readUTF(), new String(readBytes(requests), UTF_8)));
      }
      reply(replies, compiler.compile(sources, entry, lean != 0));
      replies.flush();
    }
  }

  static void reply(DataOutputStream out, InMemoryCompiler.Result result) throws IOException {
    out.writeBoolean(result instanceof InMemoryCompiler.Classes);
    if (result instanceof InMemoryCompiler.Errors errors) {
      out.writeUTF(errors.cause().name());
      writeBytes(out, errors.argument().getBytes(UTF_8));
    } else if (result instanceof InMemoryCompiler.Classes classes) {
      out.writeUTF(classes.mainClass());
      out.writeBoolean(classes.lean());
      out.writeBoolean(classes.shareable());
      out.writeInt(classes.files().size());
      for (InMemoryCompiler.ClassFile file : classes.files()) {
        out.writeUTF(file.className);
        writeBytes(out, file.bytes.toByteArray());
      }
    }
  }

  public static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  public static byte[] readBytes(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }
}
