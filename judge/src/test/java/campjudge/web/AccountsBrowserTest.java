package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

@ExtendWith(SharedSite.class)
class AccountsBrowserTest {
  @Test
  void fromARosterToAStudentsOwnPassword(Site site, @TempDir Path folder) throws Exception {
    Path roster =
        Files.writeString(
            folder.resolve("class.csv"), "高一3班名单\n1,蒋一,沈家明\n2,韩二,杨小树\n", Charset.forName("GBK"));
    try (var browser = new Browser(folder.resolve("profile"))) {
      browser.driver.get(site.address("/").toString());
      signIn(browser, "coach", site.coachPassword());
      browser.find("form[action='/coach/roster'] [type=file]").sendKeys(roster.toString());
      browser.find("form[action='/coach/roster'] button").click();
      browser.awaitText("#name-count", "4");
      browser.driver.findElement(By.xpath("//label[contains(., 'Column 2')]")).click();
      browser.find("#names").sendKeys("\nOdd One");
      browser.awaitText("#name-count", "3");
      browser.find("form[action='/coach/accounts'] button").click();

      String password = browser.find("[data-name='韩二'] code").getText();
      browser.awaitText(".warning", "--host 0.0.0.0");
      assertEquals("", browser.find(".slip-address").getText());
      browser.find("#slip-address").sendKeys("http://192.0.2.5:8080/");
      browser.awaitText("[data-name='Odd One']", "http://192.0.2.5:8080/");

      browser.driver.get(site.address("/coach").toString());
      WebElement row = browser.driver.findElement(By.xpath("//li[span/a = 'Odd One']"));
      WebElement remove = row.findElement(By.cssSelector("form[action$=remove] button"));
      row.findElement(By.cssSelector("summary")).click();
      assertFalse(remove.isDisplayed());
      row.findElement(By.cssSelector("details details summary")).click();
      remove.click();
      Site.await("the removal", () -> !site.coach().page("/coach").contains("Odd One"));
      browser.driver.manage().deleteAllCookies();

      browser.driver.get(site.address("/password?changed=").toString());
      signIn(browser, "韩二", password);
      browser.find("[name=current]").sendKeys(password);
      assertEquals(site.address("/password?changed=").toString(), browser.driver.getCurrentUrl());
      browser.find("[name=new]").sendKeys("my own words");
      browser.find("[name=again]").sendKeys("my own words\n");
      browser.find("#changed");
      assertEquals(List.of(), browser.console());
    }
  }

  private static void signIn(Browser browser, String name, String password) {
    browser.find("[name=name]").sendKeys(name);
    browser.find("[name=password]").sendKeys(password + "\n");
  }
}
