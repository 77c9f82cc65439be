package pongway.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The package's script, on folders of the test's own. */
class OfferSeedsTest {
  @TempDir Path root;

  private void install(String... shipped) throws Exception {
    Stream.of(shipped).forEach(name -> write(root.resolve("templates/seeds/" + name), "o!"));
    assertThat(
            new ProcessBuilder(
                    "sh", "systemd/offer-seeds", root + "/templates", root + "/etc", root + "/list")
                .start()
                .waitFor())
        .isZero();
  }

  @Test
  void anUpgradeBringsNewSeedsButNoneThatWasDeletedOrWhoseNameIsTaken() throws Exception {
    Path own = write(root.resolve("etc/seeds/Pulsar.cells"), "mine");
    install("glider.txt", "acorn.txt");
    Files.delete(root.resolve("etc/seeds/acorn.txt"));
    install("pulsar.rle", "gun.rle", "acorn.rle");
    assertThat(own.getParent().toFile().list())
        .containsExactlyInAnyOrder("Pulsar.cells", "glider.txt", "gun.rle");
    Files.delete(root.resolve("etc/seeds/gun.rle"));
    install();
    assertThat(own.getParent().toFile().list())
        .containsExactlyInAnyOrder("Pulsar.cells", "glider.txt");
  }
}
