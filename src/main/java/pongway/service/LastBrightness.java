package pongway.service;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The brightness to go back to after 0. */
final class LastBrightness {
  /** So many changes, each this soon after the last, are a finger on a slider. */
  private static final int CHANGES_IN_A_DRAG = 3;

  private static final Duration DRAG_PAUSE = Duration.ofSeconds(1);

  private @Nullable Integer last;
  private int current;
  private int beforeDrag;
  private int changes;
  private Instant changedAt = Instant.EPOCH;

  void note(int brightness, Supplier<ZonedDateTime> clock) {
    if (brightness == current) {
      return;
    }
    if (current == 0) {
      changes = 0;
    } else {
      Instant now = clock.get().toInstant();
      if (changes == 0 || Duration.between(changedAt, now).abs().compareTo(DRAG_PAUSE) > 0) {
        beforeDrag = current;
        changes = 0;
      }
      changes++;
      changedAt = now;
    }

    current = brightness;
    if (brightness > 0) {
      last = brightness;
    } else if (changes >= CHANGES_IN_A_DRAG) {
      // Not the last value that the finger passed on its way down.
      last = beforeDrag;
    }
  }

  /** Null if it has been 0 since the start. */
  @Nullable Integer get() {
    return last;
  }
}
