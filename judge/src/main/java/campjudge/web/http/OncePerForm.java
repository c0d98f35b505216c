package campjudge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Hash;
import campjudge.web.data.Receipt;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

/**
 * Carries out a form once, and gives every repeat the first reply. A repeat has the same address,
 * the same content and the same token, which differs each time that a page is loaded. A form that
 * was refused may be tried again.
 */
final class OncePerForm implements Route.Action {
  static final String RECEIPT = "receipt";

  private final Route.Action action;
  private final Map<Hash, CountDownLatch> running = new ConcurrentHashMap<>();

  OncePerForm(Route.Action action) {
    this.action = action;
  }

  @Override
  public void answer(Request request) throws IOException, InterruptedException {
    Context context = request.context();
    Hash form = Hash.ofParts(request.field("csrf"), context.path());
    String token = Objects.requireNonNull(context.cookie(Server.LOGIN_COOKIE));
    Receipt receipt = request.camp().logins.receipt(token, form, content(context));
    var turn = new CountDownLatch(1);
    for (CountDownLatch other; (other = running.putIfAbsent(form, turn)) != null; ) {
      other.await();
    }
    try {
      if (receipt.exists()) {
        repeat(request, receipt.reply().orElseThrow(OncePerForm::replyLost));
      } else {
        carryOut(request, receipt);
      }
    } finally {
      running.remove(form);
      turn.countDown();
    }
  }

  private void carryOut(Request request, Receipt receipt) throws IOException, InterruptedException {
    try {
      request.context().attribute(RECEIPT, receipt);
      receipt.begin();
      try {
        action.answer(request);
      } finally {
        receipt.end();
      }
    } catch (Refusal refusal) {
      receipt.discard();
      throw refusal;
    }
    Context context = request.context();
    if (context.statusCode() >= HttpStatus.BAD_REQUEST.getCode()) {
      receipt.discard();
      return;
    }
    var reply =
        new Receipt.Reply(
            Objects.toString(context.res().getHeader("Location"), ""),
            Objects.toString(context.result(), ""));
    try {
      if (!receipt.reply().equals(Optional.of(reply))) {
        receipt.keep(reply);
      }
    } catch (UncheckedIOException diskFull) {
      // The change is stored, so its reply must go out. A repeat is told that it was done.
    }
  }

  private static void repeat(Request request, Receipt.Reply reply) {
    if (reply.location().isEmpty()) {
      request.show(reply.page().getBytes(UTF_8));
    } else {
      request.seeOther(reply.location());
    }
  }

  private static Refusal replyLost() {
    return Refusal.conflict(
        "This has been done already, and was not done again. If passwords were lost, print new slips from the Coach page.",
        "此操作已经完成，未重复执行。如果密码丢失，请在教练页面打印新的密码条。");
  }

  /** Not a hash of the body, since a browser picks a new multipart boundary each time. */
  private static Hash content(Context context) throws IOException {
    List<String> parts = new ArrayList<>();
    new TreeMap<>(context.formParamMap())
        .forEach((name, values) -> values.forEach(value -> parts.addAll(List.of(name, value))));
    for (UploadedFile file : context.uploadedFiles()) {
      try (InputStream bytes = file.content()) {
        parts.add(file.filename());
        parts.add(Hash.copying(bytes, OutputStream.nullOutputStream()).hex());
      }
    }
    return Hash.ofParts(parts.toArray(String[]::new));
  }
}
