package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import campjudge.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * The installed Firefox, without a window. Debian has no geckodriver, so it is driven over
 * WebDriver BiDi. It resolves no name but {@link #HOST}.
 */
final class Firefox implements AutoCloseable {
  /** Loopback under a name, which a browser trusts no more than an address on a LAN. */
  private static final String HOST = "camp.test";

  private static final String PREFERENCES =
      """
      user_pref("network.dns.disabled", true);
      user_pref("network.dns.localDomains", "%s");
      user_pref("network.trr.mode", 5);
      user_pref("network.proxy.type", 0);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      user_pref("dom.security.https_first", false);
      user_pref("dom.ipc.processPrelaunch.enabled", false);
      user_pref("security.insecure_field_warning.contextual.enabled", false);
      user_pref("intl.accept_languages", "en");
      """
          .formatted(HOST);

  private static final String CONTROL = "\uE009";

  private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
  private final List<String> errors = new ArrayList<>();
  private final Process process;
  private WebSocket socket;
  private String tab;
  private int commands;

  /** Skips the test if Firefox is missing. */
  Firefox(Path profile) throws IOException {
    Files.writeString(profile.resolve("user.js"), PREFERENCES);
    var builder =
        new ProcessBuilder(
                Browser.onPath("firefox-esr").toString(),
                "--headless",
                "--no-remote",
                "--profile",
                profile.toString(),
                "--remote-debugging-port=0")
            .redirectErrorStream(true)
            .redirectOutput(profile.resolve("log").toFile());
    builder.environment().put("HOME", profile.toString());
    process = builder.start();
  }

  /** Waits until Firefox has started. */
  void connect(Path profile) throws Exception {
    Path log = profile.resolve("log");
    Site.await("Firefox", () -> !process.isAlive() || Files.readString(log).contains("ws://"));
    URI address = URI.create(Reply.find("(ws://\\S+)", Files.readString(log)) + "/session");
    socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, listener()).get();
    send("session.new", Map.of("capabilities", Map.of()));
    send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
    tab = send("browsingContext.getTree", Map.of()).at("/contexts/0/context").asText();
  }

  private WebSocket.Listener listener() {
    var message = new StringBuilder();
    return new WebSocket.Listener() {
      @Override
      public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
          received.add(message.toString());
          message.setLength(0);
        }
        from.request(1);
        return null;
      }
    };
  }

  void open(URI page) throws Exception {
    String url = page.toString().replace(page.getHost(), HOST);
    send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
  }

  /** The value of a JavaScript expression, as text. */
  String evaluate(String expression) throws Exception {
    return ask("script.evaluate", script(expression)).at("/result/result/value").asText();
  }

  /** Waits for the element in a loaded page, scrolls to it, and returns its id. */
  String find(String selector) throws Exception {
    Map<String, Object> lookUp =
        script(
            """
            { const found = document.readyState === "complete" && document.querySelector("%s");
              found && found.scrollIntoView({ block: "center" });
              found; }
            """
                .formatted(selector));
    var id = new StringBuilder();
    // A page that is being left answers with an error.
    Site.await(
        selector,
        () ->
            !id.append(ask("script.evaluate", lookUp).at("/result/result/sharedId").asText())
                .isEmpty());
    return id.toString();
  }

  void click(String selector) throws Exception {
    var origin = Map.of("type", "element", "element", Map.of("sharedId", find(selector)));
    perform(
        "pointer",
        List.of(
            Map.of("type", "pointerMove", "x", 0, "y", 0, "origin", origin),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0)));
  }

  void type(String text) throws Exception {
    List<Object> keys = new ArrayList<>();
    for (String key : text.codePoints().mapToObj(Character::toString).toList()) {
      keys.addAll(List.of(key("keyDown", key), key("keyUp", key)));
    }
    perform("key", keys);
  }

  void pressWithControl(String key) throws Exception {
    perform(
        "key",
        List.of(
            key("keyDown", CONTROL),
            key("keyDown", key),
            key("keyUp", key),
            key("keyUp", CONTROL)));
  }

  /** What scripts have thrown or logged so far. */
  List<String> console() {
    return List.copyOf(errors);
  }

  private static Object key(String action, String key) {
    return Map.of("type", action, "value", key);
  }

  private Map<String, Object> script(String expression) {
    return Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", true);
  }

  private void perform(String device, List<Object> actions) throws Exception {
    var source = Map.of("type", device, "id", device, "actions", actions);
    send("input.performActions", Map.of("context", tab, "actions", List.of(source)));
  }

  private JsonNode send(String method, Map<String, Object> parameters) throws Exception {
    JsonNode answer = ask(method, parameters);
    assertEquals("success", answer.path("type").asText(), answer::toString);
    return answer.path("result");
  }

  private JsonNode ask(String method, Map<String, Object> parameters) throws Exception {
    var command = Map.of("id", ++commands, "method", method, "params", parameters);
    socket.sendText(new String(Json.write(command), UTF_8), true).get();
    while (true) {
      String text = received.poll(2, TimeUnit.MINUTES);
      assertNotNull(text, "no answer to " + method);
      JsonNode message = Json.read(text.getBytes(UTF_8), JsonNode.class);
      if (message.has("id")) {
        return message;
      }
      errors.add(message.at("/params/text").asText());
    }
  }

  @Override
  public void close() {
    // Its helpers would go on writing to the profile, which the test is about to delete.
    List<ProcessHandle> helpers = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    helpers.forEach(ProcessHandle::destroyForcibly);
  }
}
