package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the page of {@code narc simulate} in a real browser. */
@Tag("slow")
class SimulatePageTest {
  private static final String SCRIPT = "<script>document.title = 'ran'</script>";
  private static final String IMAGE = "\"><img src=x onerror=alert(1)> &amp; </td></table>";

  @TempDir Path scratch;

  @Test
  void allThatAWriterTypedIsText() throws Exception {
    assumeTrue(Browser.isInstalled(), "needs chromium and chromedriver");
    Path project = Files.createDirectory(scratch.resolve("<u>inn"));
    Files.writeString(
        project.resolve("<s>lines.txt"),
        """
        @actor zoë "<script>Zoë</script>": sailor
        @actor hob
        @var world.sign = ""
        @on met
        # if world.sign != "<q>"
        me: %s
        hob: {me} again.
        #noble [id first]
        me: %s
        #seen.first [id second]
        me: Never.
        """
            .formatted(SCRIPT, IMAGE));
    Path scenario = Files.writeString(scratch.resolve("<em>.sim"), "every 1min: signal zoë met\n");
    Path page = scratch.resolve("page.html");
    assertThat(Run.of("simulate", project, "--scenario", scenario, "--html", page).err()).isEmpty();

    try (Browser browser = new Browser()) {
      browser.open(page);
      assertThat(browser.read("script, img, u, s, q, em, [src], [href], [onerror]", "outerHTML"))
          .isEmpty();
      assertThat(browser.read("head title, h1", "textContent"))
          .containsExactly("What a player hears in <u>inn", "What a player hears in <u>inn");
      assertThat(browser.read("td", "innerText"))
          .containsAtLeast(
              SCRIPT, IMAGE, "{me} again.", "<s>lines.txt:6", "met # if world.sign != \"<q>\"");
      assertThat(browser.read("li", "innerText"))
          .containsExactly("The game does what <em>.sim says.");
      assertThat(browser.read("svg .actor", "textContent")).containsExactly("hob", "zoë");
      assertThat(browser.read(".story .id", "textContent"))
          .containsExactly("first", "second")
          .inOrder();
      assertThat(browser.read(".story .link", "textContent"))
          .containsExactly("first leads to second");
      assertThat(browser.read(".heat .tag", "textContent")).containsExactly("sailor", "hob", "zoë");
    }
  }
}
