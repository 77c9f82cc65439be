package pongway.control.web;

import java.security.SecureRandom;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;

/**
 * The one invitation that lets guests in. It is kept in memory alone, so a restart ends it. So do
 * its expiry, a new invitation and a new password.
 */
final class Invitations {
  static final Duration LIFETIME = Duration.ofHours(12);

  private static final int TOKEN_BYTES = 16;

  /** Not a record, whose toString would let the token into a log. */
  static final class Invitation {
    final String token;
    final ZonedDateTime expires;
    private final String password;
    private final long issuedAt;

    private Invitation(String token, ZonedDateTime expires, String password, long issuedAt) {
      this.token = token;
      this.expires = expires;
      this.password = password;
      this.issuedAt = issuedAt;
    }
  }

  private final ConfigStore store;

  /** Counts the 12 hours, because a Pi's time of day jumps when the network sets it. */
  private final LongSupplier clock;

  private final Runnable onEnd;
  private final AtomicReference<@Nullable Invitation> latest = new AtomicReference<>();

  Invitations(ConfigStore store, LongSupplier clock, Runnable onEnd) {
    this.store = store;
    this.clock = clock;
    this.onEnd = onEnd;
  }

  /** Replaces the last invitation. Throws Refusal if the wall has no password. */
  Invitation issue(ZonedDateTime now) {
    String password =
        store
            .current()
            .text(Key.WEB_PASSWORD)
            .orElseThrow(
                () ->
                    new Refusal(
                        409,
                        "phones can't reach a wall that has no password. Run \"sudo pongway setup\""
                            + " on the Pi, or set web.password and then set web.listen to"
                            + " 0.0.0.0"));
    byte[] random = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(random);
    Invitation invitation =
        new Invitation(
            HexFormat.of().formatHex(random), now.plus(LIFETIME), password, clock.getAsLong());
    latest.set(invitation);
    onEnd.run();
    return invitation;
  }

  void end() {
    latest.set(null);
    onEnd.run();
  }

  /** Ends an invitation whose time is up or whose password has changed, even if it changes back. */
  void endIfStale() {
    Invitation invitation = latest.get();
    if (invitation != null && isStale(invitation) && latest.compareAndSet(invitation, null)) {
      onEnd.run();
    }
  }

  private boolean isStale(Invitation invitation) {
    return clock.getAsLong() - invitation.issuedAt >= LIFETIME.toNanos()
        || !store.current().text(Key.WEB_PASSWORD).equals(Optional.of(invitation.password));
  }

  Optional<Invitation> current() {
    endIfStale();
    return Optional.ofNullable(latest.get());
  }

  boolean accepts(String token) {
    return current().filter(invitation -> Guard.isSame(token, invitation.token)).isPresent();
  }
}
