package pongway.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StampTest {
  @Test
  void describesAFileInsideAJar(@TempDir Path folder) throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(folder.resolve("a.jar"), Map.of("create", true))) {
      Stamp stamp = Stamp.ofEntry(Files.writeString(jar.getPath("blinker.rle"), "3o!"));
      assertThat(stamp.isRegularFile()).isTrue();
      assertThat(stamp.size()).isEqualTo(3);
      assertThat(Stamp.of(jar.getPath("none"))).isEqualTo(Stamp.MISSING);
    }
  }
}
