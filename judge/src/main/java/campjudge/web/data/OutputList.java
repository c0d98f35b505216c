package campjudge.web.data;

import campjudge.message.Message;
import java.util.List;

/**
 * What an output-only submission held when it was handed in. It tells nothing of the result.
 *
 * @param present the outputs, by the names that students are told
 * @param warning names the files that are for no test, if any
 */
public record OutputList(List<String> present, List<String> missing, Message warning) {}
