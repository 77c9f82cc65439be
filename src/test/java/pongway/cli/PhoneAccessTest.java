package pongway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.cli.dialogue.Dialogue;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Key;
import pongway.pi.boot.Machine;

class PhoneAccessTest {
  @TempDir Path root;
  private final StringWriter said = new StringWriter();
  private ConfigFile file;

  private Config answer(String lines) throws IOException {
    write(root.resolve("etc/hostname"), "wall\n");
    file = ConfigFile.find(write(root.resolve("etc/pongway/pongway.toml"), "# Mine\n"));
    new PhoneAccess(
            new Dialogue(new BufferedReader(new StringReader(lines)), new PrintWriter(said)),
            file,
            new Machine(root))
        .offer();
    return file.read(Map.of());
  }

  @Test
  void setsAPasswordKeepsItFromOtherLoginsAndPrintsTheAddress() throws IOException {
    Config config = answer("yes\nshort\nopen \"sesame\"\nopen \"sesame\"\n");
    assertThat(config.isOpenToOthers()).isTrue();
    assertThat(config.text(Key.WEB_PASSWORD)).contains("open \"sesame\"");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file.path())))
        .endsWith("---");
    assertThat(said.toString()).contains("http://wall.local:8080/").doesNotContain("sesame");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no\n", "y\ny\ny\ny\ny\n", "y\npassword1\npassword2\n"})
  void opensNothingWithoutAGoodPasswordTypedTwice(String lines) throws IOException {
    assertThat(answer(lines).isOpenToOthers()).isFalse();
    assertThat(file.path()).hasContent("# Mine");
  }
}
