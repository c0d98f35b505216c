package campjudge.language.declared;

import campjudge.language.Compilation;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.language.ToolchainMessage;
import campjudge.message.CommonMessage;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.sandbox.Endpoint;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;

/**
 * Keeps a broken toolchain from being a submission's fault. A half-installed one or a mistyped flag
 * rejects or crashes every program, so the self-test is tried after a failure, until one succeeds.
 */
final class SelfTest {
  private final Host host;
  private final DeclaredLanguage language;
  private final Declaration declaration;
  private final DeclaredCompiler compiler;

  /** The flags with which a program has compiled, and those with which one has run to its end. */
  private final Set<List<String>> compiles = ConcurrentHashMap.newKeySet();

  private final Set<List<String>> runs = ConcurrentHashMap.newKeySet();

  SelfTest(
      Host host, DeclaredLanguage language, Declaration declaration, DeclaredCompiler compiler) {
    this.host = host;
    this.language = language;
    this.declaration = declaration;
    this.compiler = compiler;
  }

  Compilation confirm(Source source, Compilation compilation)
      throws IOException, InterruptedException, TimeoutException {
    if (compilation instanceof Compilation.Rejected rejected
        && !compiles.contains(declaration.flagsFor(source))) {
      if (language.selfTest().isEmpty()) {
        Message doubt = DeclaredMessage.NOT_PROVEN.with(language.name());
        return language.extensions().isEmpty()
            ? rejected
            : new Compilation.Rejected(
                Message.joined(CommonMessage.LINES, List.of(rejected.reason(), doubt)));
      }
      if (compiler.compile(compiledLike(source)) instanceof Compilation.Rejected broken) {
        throw new JudgeException(
            ToolchainMessage.REJECTS_SELF_TEST.with(
                language.name(), declaration.packageName(), broken.reason()));
      }
    }
    if (!language.selfTest().isEmpty()) {
      compiles.add(declaration.flagsFor(source));
    }
    return compilation;
  }

  Execution confirm(Source source, Execution execution) throws IOException, InterruptedException {
    if (execution.status() == Execution.Status.FINISHED) {
      runs.add(declaration.flagsFor(source));
    } else if (execution.status() == Execution.Status.CRASHED && !language.selfTest().isEmpty()) {
      requireRuns(compiledLike(source));
    }
    return execution;
  }

  private Source compiledLike(Source source) throws IOException {
    return language.selfTestSource(host.blobs()).withFlags(source.flags());
  }

  private synchronized void requireRuns(Source source) throws IOException, InterruptedException {
    if (runs.contains(declaration.flagsFor(source))) {
      return;
    }
    Path folder = host.workspace().newFolder();
    try {
      if (compiler.compile(source) instanceof Compilation.Built built) {
        Execution sum = run(language.unpack(source, built, folder), folder);
        if (sum.status() == Execution.Status.CRASHED) {
          throw new JudgeException(
              DeclaredMessage.FAILS_SELF_TEST.with(
                  language.name(), sum.cause(), sum.errors().strip()));
        }
      }
      runs.add(declaration.flagsFor(source));
    } catch (TimeoutException e) {
      throw new JudgeException(ToolchainMessage.MACHINE_TOO_BUSY.with());
    } finally {
      Workspace.delete(folder);
    }
  }

  private Execution run(Program program, Path folder) throws IOException, InterruptedException {
    var input = new Endpoint.File(Files.writeString(folder.resolve(".input"), "2 3\n"));
    return program.run(
        JudgedLimits.TOOL,
        launch ->
            host.sandbox()
                .run(
                    launch.command(
                        List.of(), folder, input, Endpoint.NOTHING, List.of(), List.of())));
  }
}
