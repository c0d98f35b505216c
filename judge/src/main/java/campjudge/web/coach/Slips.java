package campjudge.web.coach;

import campjudge.web.data.Accounts;
import campjudge.web.http.Frame;
import java.util.List;

/**
 * The page of new passwords.
 *
 * @param address of the server; empty if the one that the coach uses is of no use to students
 * @param passedOver names that were taken, or repeated
 */
public record Slips(
    Frame frame, String address, List<Accounts.Credentials> slips, List<String> passedOver) {}
