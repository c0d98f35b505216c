import campjudge.check.Answer;
import campjudge.check.Comparison;
import campjudge.check.Judgement;
import campjudge.problem.Checker;
import campjudge.problem.StockChecker;
import java.nio.file.Path;

/** Arguments: MODE OUTPUT ANSWER COUNT. Compares COUNT times, and prints the nanoseconds of the last. */
public class TimeComparison {
    public static void main(String[] args) throws Exception {
        Checker.BuiltIn rule = switch (args[0]) {
            case "exact" -> new Checker.Exact();
            case "lines" -> new Checker.Lines();
            case "strict" -> new Checker.Strict();
            case "tokens" -> new Checker.Tokens(true, false, null);
            case "float 1e-6" -> new Checker.Tokens(true, false, new Checker.Tolerance(1e-6, 1e-6));
            default -> new Checker.Stock(StockChecker.valueOf(args[0].toUpperCase()));
        };
        Answer answer = new Answer(Path.of(args[2]));
        long nanos = 0;
        for (int left = Integer.parseInt(args[3]); left > 0; left--) {
            long start = System.nanoTime();
            Judgement judgement = Comparison.compare(rule, Path.of(args[1]), answer);
            nanos = System.nanoTime() - start;
            if (!(judgement instanceof Judgement.Accepted)) {
                throw new AssertionError(judgement);
            }
        }
        System.out.println(nanos);
    }
}
