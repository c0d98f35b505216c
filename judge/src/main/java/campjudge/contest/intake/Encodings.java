package campjudge.contest.intake;

import campjudge.contest.EncodingMessage;
import campjudge.problem.files.YamlNode;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The encodings of sources that {@code contest.yaml} sets, for the class and for students. */
record Encodings(Optional<Charset> ofClass, YamlNode ofStudents) {
  static Encodings read(YamlNode yaml) {
    if (yaml.at("encoding").isMapping()) {
      throw yaml.at("encoding").error(EncodingMessage.ONE_FOR_CLASS.with());
    }
    return new Encodings(yaml.get("encoding", Roster::charset), yaml.at("encodings"));
  }

  void requireKnown(List<String> students) {
    ofStudents.allowOnly(students);
  }

  /** By problem, without those for which none is set. */
  Map<String, Charset> of(String student, List<String> problems) {
    Map<String, Charset> encodings = new HashMap<>();
    for (String problem : problems) {
      ofStudents
          .get(student)
          .flatMap(own -> own.isMapping() ? own.allowOnly(problems).get(problem) : Optional.of(own))
          .map(name -> name.as(Roster::charset))
          .or(() -> ofClass)
          .ifPresent(encoding -> encodings.put(problem, encoding));
    }
    return encodings;
  }
}
