package pongway.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The package's script, on folders of the test's own. */
class OfferSeedsTest {
  @TempDir Path root;

  private void install(String... shipped) throws Exception {
    upgrade("o!", shipped);
  }

  private void upgrade(String text, String... shipped) throws Exception {
    Stream.of(shipped).forEach(name -> write(root.resolve("templates/seeds/" + name), text));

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

  @Test
  void anUpgradeReplacesOnlyTheSeedsThatAreAsThePackageLeftThem() throws Exception {
    Path seeds = Files.createDirectories(root.resolve("etc/seeds/classic")).getParent();
    write(seeds.resolve("own.rle"), "o!");
    String[] shipped = {
      "same.rle", "changed.rle", "deleted.rle", "own.rle", "linked.rle", "classic/same.txt"
    };
    install(shipped);
    write(seeds.resolve("changed.rle"), "mine");
    Files.delete(seeds.resolve("deleted.rle"));
    Files.createSymbolicLink(
        seeds.resolve("linked.rle"),
        Files.move(seeds.resolve("linked.rle"), root.resolve("elsewhere")));

    for (String version : List.of("2o!", "3o!", "o!", "2o!")) {
      upgrade(version, shipped);
      assertThat(seeds.resolve("same.rle")).hasContent(version);
      assertThat(seeds.resolve("classic/same.txt")).hasContent(version);
      assertThat(seeds.resolve("changed.rle")).hasContent("mine");
      assertThat(seeds.resolve("own.rle")).hasContent("o!");
      assertThat(seeds.resolve("linked.rle")).isSymbolicLink().hasContent("o!");
      assertThat(seeds.toFile().list())
          .containsExactlyInAnyOrder("same.rle", "changed.rle", "own.rle", "linked.rle", "classic");
    }
  }

  @Test
  void aSeedIsReplacedWholeAndKeepsItsModeAndIsListedForAPurge() throws Exception {
    Path seed = Files.createDirectories(root.resolve("etc/seeds")).resolve("glider.txt");
    install("glider.txt");
    Set<PosixFilePermission> mode = PosixFilePermissions.fromString("r--r-----");
    Files.setPosixFilePermissions(seed, mode);
    write(seed.resolveSibling(".package-draft"), "left by a power cut");
    try (InputStream reading = Files.newInputStream(seed)) {
      upgrade("2o!", "glider.txt");
      assertThat(reading).hasContent("o!");
    }
    install();
    assertThat(Files.getPosixFilePermissions(seed)).isEqualTo(mode);
    assertThat(seed.getParent().toFile().list()).containsExactly("glider.txt");
    byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(seed));
    assertThat(Files.readAllLines(root.resolve("list")))
        .hasSize(2)
        .endsWith(HexFormat.of().formatHex(sum) + "  seeds/glider.txt");
  }
}
