import java.util.*;

public class ScannerLines {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        input.nextLine();
        ArrayList<Integer> numbers = new ArrayList<>();
        long sum = 0;
        for (String word : input.nextLine().trim().split("\\s+")) {
            Integer number = Integer.valueOf(word);
            sum += number;
            if (!numbers.contains(number)) numbers.add(number);
        }
        Collections.sort(numbers);
        System.out.println(sum + " " + Collections.max(numbers));
        System.out.println(numbers.toString().replaceAll("[\\[\\],]", ""));
    }
}
