package campjudge.cli;

import campjudge.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns picocli's refusals, which are English, into messages. */
final class UsageErrors {
  private static final Set<Class<?>> WHOLE_NUMBERS =
      Set.of(int.class, Integer.class, long.class, Long.class);

  private UsageErrors() {}

  static Message of(ParameterException error, List<String> arguments) {
    CommandSpec command = error.getCommandLine().getCommandSpec();
    Message cause = cause(error, command, arguments);
    return error instanceof UnmatchedArgumentException unmatched
            && !unmatched.getSuggestions().isEmpty()
        ? CliMessage.MISSPELLED.with(
            cause, command.qualifiedName(), unmatched.getSuggestions().get(0))
        : CliMessage.BAD_USAGE.with(cause, command.qualifiedName());
  }

  private static Message cause(
      ParameterException error, CommandSpec command, List<String> arguments) {
    if (error instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      UsageMessage kind =
          unmatched.isUnknownOption()
              ? UsageMessage.UNKNOWN_OPTION
              : command.parent() == null
                  ? UsageMessage.UNKNOWN_COMMAND
                  : UsageMessage.EXTRA_ARGUMENT;
      return kind.with(unmatched.getUnmatched().get(0));
    }
    if (error instanceof MissingParameterException missing) {
      return missing.getMissing().get(0) instanceof OptionSpec option
              && (!option.required() || arguments.contains(name(option)))
          ? UsageMessage.NEEDS_VALUE.with(name(option), option.paramLabel())
          : UsageMessage.MISSING.with(
              Message.list(missing.getMissing().stream().map(UsageErrors::name).toList()));
    }
    if (error instanceof OverwrittenOptionException repeated) {
      return UsageMessage.REPEATED.with(name(repeated.getOverwritten()));
    }
    if (error.getArgSpec() != null && error.getValue() != null) {
      return badValue(error.getArgSpec(), error.getValue());
    }
    return command.parent() == null
        ? UsageMessage.NO_COMMAND.with()
        : Message.of(String.valueOf(error.getMessage()));
  }

  private static Message badValue(ArgSpec argument, String value) {
    if (argument.type() == Lang.class) {
      return UsageMessage.BAD_LANG.with(value);
    }
    if (argument.completionCandidates() != null) {
      List<String> choices = new ArrayList<>();
      argument.completionCandidates().forEach(choices::add);
      return UsageMessage.BAD_CHOICE.with(name(argument), value, Message.list(choices));
    }
    return (WHOLE_NUMBERS.contains(argument.type())
            ? UsageMessage.NOT_A_NUMBER
            : UsageMessage.BAD_VALUE)
        .with(name(argument), value);
  }

  private static String name(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }
}
