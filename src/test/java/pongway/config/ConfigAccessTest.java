package pongway.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.config.keys.Edit;

class ConfigAccessTest {
  @TempDir Path folder;

  private Path config(String text, String mode) throws IOException {
    return Files.setPosixFilePermissions(
        write(folder.resolve("pongway.toml"), text), PosixFilePermissions.fromString(mode));
  }

  private static String mode(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  @ParameterizedTest
  @CsvSource({
    "'# Mine', web.password, hush, rw-rw----",
    "'# Mine', mqtt.password, choose one, rw-rw----",
    "'web.password = \"hush\"', web.password, hush, rw-rw----",
    "'mqtt = {url = \"mqtt://b\", password = \"hush\"}', light.brightness, 5, rw-rw----",
    "'# url = \"mqtt://me:hush@broker\"', light.brightness, 5, rw-rw----",
    "'# The password is on the fridge', light.brightness, 5, rw-rw-r--"
  })
  void anySaveHidesAPassword(String text, String key, String value, String mode)
      throws IOException {
    Path file = config(text + "\n", "rw-rw-r--");
    ConfigFile.find(file).update(Edit.typed(key, value));
    assertThat(mode(file)).isEqualTo(mode);
  }

  @Test
  void theShippedConfigHoldsNoPassword() throws IOException {
    assertThat(Passwords.areInConfig(Files.readAllBytes(Path.of("pongway.toml")))).isFalse();
  }

  @Test
  void theLastGoodCopyAndTheDraftAreHiddenToo() throws IOException {
    String text = "web.password = 'hush'\n";
    Path copy = config(text, "rw-r--r--");
    new LastGood(copy).keep(text, List.of());
    assertThat(mode(copy)).isEqualTo("rw-r-----");
    Files.delete(copy);
    ConfigAccess.writeIf(
        copy,
        text.getBytes(UTF_8),
        () -> {
          List<Path> drafts = Stream.of(folder.toFile().list()).map(folder::resolve).toList();
          assertThat(drafts).map(ConfigAccessTest::mode).singleElement().asString().endsWith("---");
          return true;
        });
    assertThat(mode(copy)).endsWith("---");
  }

  @Test
  void aServiceThatReadItAsAnyLoginCouldKeepsItsWayInByTheFoldersGroup() throws IOException {
    Path file = config("# Mine\n", "rw----r--");
    try {
      Files.setAttribute(folder, "unix:gid", 4321);
    } catch (FileSystemException notRoot) {
      abort("only root can give a folder to any group");
    }
    Files.setAttribute(folder, "unix:mode", 02775);
    ConfigFile.find(file).update(Edit.typed("web.password", "hush"));
    assertThat(Files.getAttribute(file, "unix:gid")).isEqualTo(4321);
    assertThat(mode(file)).isEqualTo("rw-r-----");
  }

  @ParameterizedTest
  @CsvSource({
    "pongway, eve, sudo usermod -aG pongway eve and log in again",
    "root, eve, with sudo",
    "'', eve, with sudo",
    "root, pongway, sudo chown pongway: wall.toml"
  })
  void aLoginThatCannotReadItIsToldHow(String group, String login, String remedy) {
    assertThat(ConfigAccess.remedy(Path.of("wall.toml"), group, login)).contains(remedy);
  }
}
