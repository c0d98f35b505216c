package campjudge.practice;

import campjudge.execute.LocalExecutor;
import campjudge.grade.Grader;
import campjudge.language.SourceReader;
import campjudge.store.Blobs;

/**
 * What the practice tools work with.
 *
 * @param machine runs the searches, which never leave this machine
 * @param lanes how many inputs are tried at once
 * @param stayWarm whether a Java program may stay in one JVM during a search
 */
public record Workshop(
    Grader grader,
    LocalExecutor machine,
    SourceReader sources,
    Blobs blobs,
    Grader.Options options,
    int lanes,
    boolean stayWarm) {}
