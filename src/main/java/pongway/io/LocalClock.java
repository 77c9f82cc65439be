package pongway.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.TimeZone;
import java.util.function.Supplier;

/** The time on the owner's wall clock, in the time zone that the computer has now. */
public final class LocalClock implements Supplier<ZonedDateTime> {
  private final Path zoneLink;

  public LocalClock() {
    this(Path.of("/etc/localtime"));
  }

  /** Takes /etc/localtime, which timedatectl points at a file such as zoneinfo/Europe/London. */
  LocalClock(Path zoneLink) {
    this.zoneLink = zoneLink;
  }

  @Override
  public ZonedDateTime get() {
    return ZonedDateTime.now(System.getenv("TZ") == null ? zone() : ZoneId.systemDefault());
  }

  /** Java itself reads the zone only once, and may take it from a stale /etc/timezone. */
  ZoneId zone() {
    try {
      return ZoneId.of(
          Files.readSymbolicLink(zoneLink)
              .toString()
              .replaceFirst(".*zoneinfo/(posix/|right/)?", ""));
    } catch (IOException | DateTimeException notALinkToAZone) {
      TimeZone.setDefault(null);
      System.clearProperty("user.timezone");
      return ZoneId.systemDefault();
    }
  }
}
