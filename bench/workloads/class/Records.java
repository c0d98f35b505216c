import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Records {
    record Tally(int value, long times) {}

    public static void main(String[] args) {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        var groups = br.lines().skip(1)
                .flatMap(line -> Stream.of(line.split(" ")))
                .collect(Collectors.groupingBy(Integer::valueOf, Collectors.counting()));
        var tallies = new ArrayList<Tally>();
        groups.forEach((value, times) -> tallies.add(new Tally(value, times)));
        tallies.sort(Comparator.comparingInt(Tally::value));
        long sum = tallies.stream().mapToLong(t -> t.value() * t.times()).sum();
        System.out.println(sum + " " + tallies.get(tallies.size() - 1).value());
        for (var t : tallies) System.out.print(t.value() + " ");
    }
}
