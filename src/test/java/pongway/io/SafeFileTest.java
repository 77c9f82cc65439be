package pongway.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
  @TempDir Path folder;

  @Test
  void theOldFileStandsUntilTheNewOneIsWholeAndAFailureLeavesNoLitter() {
    Path file = write(folder.resolve("a"), "old");
    assertThatThrownBy(
            () ->
                SafeFile.write(
                    file,
                    out -> {
                      out.write("half".getBytes(UTF_8));
                      assertThat(file).hasContent("old");
                      throw new IOException("disk full");
                    }))
        .hasMessage("disk full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a");
  }

  @Test
  void aLinkAndTheModeSurvive() throws IOException {
    Path file = write(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    SafeFile.write(link, "new".getBytes(UTF_8));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-rw----");
  }

  @Test
  void aReadOnlyFileIsLeftAlone() throws IOException {
    Path file = write(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
    assertThatThrownBy(() -> SafeFile.write(file, new byte[1])).hasMessageContaining("chmod u+w");
    assertThat(file).hasContent("old");
  }

  @Test
  void theDraftOfAKilledWriterIsSweptAwayAndALivingOnesIsNot() throws IOException {
    write(folder.resolve(".pongway-dead.tmp"), "half");
    SafeFile.write(folder.resolve("a"), out -> SafeFile.sweep(folder));
    assertThat(folder.toFile().list()).containsExactly("a");
  }
}
