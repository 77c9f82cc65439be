package pongway.service;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.TimeZone;
import java.util.function.Supplier;
import pongway.io.Stamp;

/** The time on the owner's wall clock. The JVM would keep its first time zone until restarted. */
final class LocalClock implements Supplier<ZonedDateTime> {
  private static final Path ZONE_FILE = Path.of("/etc/localtime");

  private Stamp zone = Stamp.of(ZONE_FILE);

  @Override
  public synchronized ZonedDateTime get() {
    Stamp now = Stamp.of(ZONE_FILE);
    if (!now.equals(zone)) {
      zone = now;
      System.clearProperty("user.timezone");
      TimeZone.setDefault(null);
    }
    return ZonedDateTime.now(ZoneId.systemDefault());
  }
}
