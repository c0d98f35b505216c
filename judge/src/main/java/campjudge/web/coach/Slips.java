package campjudge.web.coach;

import campjudge.web.data.Accounts;
import campjudge.web.http.Frame;
import campjudge.web.http.RoomAddresses;
import java.util.List;

/**
 * The page of new passwords.
 *
 * @param passedOver names that were taken, or repeated
 */
public record Slips(
    Frame frame,
    RoomAddresses addresses,
    List<Accounts.Credentials> slips,
    List<String> passedOver) {}
