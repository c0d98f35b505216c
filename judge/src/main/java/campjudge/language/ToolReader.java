package campjudge.language;

// BRIDGE
public final class ToolReader {
  public static final String SCRIPT_LANGUAGE = Language.SCRIPT;

  private ToolReader() {}
}
