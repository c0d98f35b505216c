package campjudge.web.http;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.web.data.Accounts;
import campjudge.web.data.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SignInLimitTest {
  @Test
  void failuresLockOutNobodyElse(@TempDir Path folder) throws IOException {
    try (Database database = Database.open(folder)) {
      var accounts = new Accounts(database);
      List<Accounts.Credentials> made = accounts.create(List.of("Ann", "Bo"), false);
      String anns = made.get(0).password();
      var limit = new SignInLimit(accounts);
      for (int i = 0; i < SignInLimit.PER_NAME; i++) {
        assertTrue(limit.check("room", "Ann", "wrong").isEmpty());
      }
      assertThrows(Refusal.class, () -> limit.check("room", " ＡＮＮ", anns));
      assertTrue(limit.check("elsewhere", "Ann", anns).isPresent());

      for (int i = SignInLimit.PER_NAME; i < SignInLimit.PER_ADDRESS; i++) {
        assertTrue(limit.check("room", "nobody " + i, "wrong").isEmpty());
      }
      assertThrows(Refusal.class, () -> limit.check("room", "one more", "wrong"));
      assertTrue(limit.check("room", "Bo", made.get(1).password()).isPresent());
    }
  }
}
