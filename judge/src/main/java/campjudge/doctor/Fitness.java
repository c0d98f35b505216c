package campjudge.doctor;

import java.util.List;

/**
 * What a machine can grade.
 *
 * @param faults why it cannot grade the other languages
 */
public record Fitness(List<String> languages, List<String> faults) {}
