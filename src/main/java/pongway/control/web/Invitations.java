package pongway.control.web;

import io.javalin.http.HttpResponseException;
import io.nayuki.qrcodegen.QrCode;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private static final String NO_PASSWORD =
      "phones can't reach a wall that has no password. Run \"sudo pongway setup\" on the Pi, or set"
          + " web.password and then set web.listen to 0.0.0.0";

  private record Invitation(String token, ZonedDateTime expires, String password, long issuedAt) {
    /** Keeps the token and the password out of any log. */
    @Override
    public String toString() {
      return "an invitation";
    }
  }

  private final ConfigStore store;

  /** Counts the 12 hours, because a Pi's time of day jumps when the network sets it. */
  private final LongSupplier clock;

  private final AtomicReference<@Nullable Invitation> latest = new AtomicReference<>();

  Invitations(ConfigStore store, LongSupplier clock) {
    this.store = store;
    this.clock = clock;
  }

  /** Makes an invitation, which replaces the last. */
  Object issue(Request request, ZonedDateTime now) {
    String password =
        store
            .current()
            .text(Key.WEB_PASSWORD)
            .orElseThrow(() -> new HttpResponseException(409, NO_PASSWORD));
    byte[] random = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(random);
    Invitation invitation =
        new Invitation(
            HexFormat.of().formatHex(random), now.plus(LIFETIME), password, clock.getAsLong());
    latest.set(invitation);
    return describe(invitation, request);
  }

  Object read(Request request) {
    return describe(
        current().orElseThrow(() -> new HttpResponseException(404, "there is no invitation")),
        request);
  }

  Object end() {
    latest.set(null);
    return Map.of();
  }

  /** Ends an invitation whose time is up or whose password has changed, even if it changes back. */
  void endIfStale() {
    latest.updateAndGet(
        invitation -> invitation == null || isStale(invitation) ? null : invitation);
  }

  private boolean isStale(Invitation invitation) {
    return clock.getAsLong() - invitation.issuedAt >= LIFETIME.toNanos()
        || !store.current().text(Key.WEB_PASSWORD).equals(Optional.of(invitation.password));
  }

  private Optional<Invitation> current() {
    endIfStale();
    return Optional.ofNullable(latest.get());
  }

  boolean accepts(String token) {
    return current().filter(invitation -> Guard.isSame(token, invitation.token)).isPresent();
  }

  private static Object describe(Invitation invitation, Request request) {
    PhoneAddress address =
        PhoneAddress.choose(
            request.header("Host").orElse(""), request.listeningAt(), PhoneAddress::onHomeNetwork);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("token", invitation.token);
    // A browser never sends what follows the #, so the token is in no log and no Referer.
    String url = "http://" + address.hostAndPort() + "/guest.html#" + invitation.token;
    fields.put("url", url);
    fields.put("qr", qrRows(url));
    fields.put("expires", StateReport.timestamp(invitation.expires));
    address.warning().ifPresent(warning -> fields.put("warning", warning));
    return fields;
  }

  /** A QR code as rows of 1 for dark and 0 for light, without its white border. */
  private static List<String> qrRows(String text) {
    QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < code.size; y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < code.size; x++) {
        row.append(code.getModule(x, y) ? '1' : '0');
      }
      rows.add(row.toString());
    }
    return rows;
  }
}
