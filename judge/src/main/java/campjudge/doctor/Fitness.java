package campjudge.doctor;

import campjudge.message.Message;
import java.util.List;

/**
 * What a machine can grade.
 *
 * @param faults why it cannot grade the other languages
 */
public record Fitness(List<String> languages, List<Message> faults) {}
