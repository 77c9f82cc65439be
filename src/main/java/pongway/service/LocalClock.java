package pongway.service;

import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.TimeZone;
import java.util.function.Supplier;
import pongway.io.Stamp;

/** The time on the owner's wall clock. The JVM would keep its first time zone until restarted. */
final class LocalClock implements Supplier<LocalTime> {
  private static final Path ZONE_FILE = Path.of("/etc/localtime");

  private Stamp zone = Stamp.of(ZONE_FILE);

  @Override
  public LocalTime get() {
    Stamp now = Stamp.of(ZONE_FILE);
    if (!now.equals(zone)) {
      zone = now;
      System.clearProperty("user.timezone");
      TimeZone.setDefault(null);
    }
    return LocalTime.now(ZoneId.systemDefault());
  }
}
