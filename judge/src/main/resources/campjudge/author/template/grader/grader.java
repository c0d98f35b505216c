/** Reads the input, calls the submission, and prints what it returns. */
public class grader {
@MAIN@
}
