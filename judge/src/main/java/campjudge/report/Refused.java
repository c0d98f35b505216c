package campjudge.report;

import campjudge.message.Message;

/** One of a command's problems that it could do nothing with. */
public record Refused(String path, Message reason) {}
