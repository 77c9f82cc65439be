package pongway.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalClockTest {
  @TempDir Path folder;

  @Test
  void takesTheZoneFromTheLinkAsItIsNow() throws IOException {
    Path link = folder.resolve("localtime");
    LocalClock clock = new LocalClock(link);
    assertThat(clock.zone()).isEqualTo(ZoneId.systemDefault());

    Files.createSymbolicLink(link, Path.of("../usr/share/zoneinfo/America/Argentina/Salta"));
    assertThat(clock.zone()).hasToString("America/Argentina/Salta");

    Files.delete(link);
    Files.createSymbolicLink(link, Path.of("/usr/share/zoneinfo/posix/Asia/Tokyo"));
    assertThat(clock.zone()).hasToString("Asia/Tokyo");
  }
}
