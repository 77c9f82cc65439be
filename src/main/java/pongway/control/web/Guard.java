package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.io.Threads;

/** Decides who may ask. */
final class Guard {
  private static final Pattern OWN_NAME =
      Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
  private static final Pattern BASIC = Pattern.compile("(?i)Basic +(\\S+) *");

  private final Throttle throttle = new Throttle();
  private final LongSupplier clock;

  Guard(LongSupplier clock) {
    this.clock = clock;
  }

  /** Returns if the request may go on, and throws Refusal if not. */
  void admit(HttpExchange exchange, Optional<String> password) {
    Headers headers = exchange.getRequestHeaders();
    String host = requireNonNullElse(headers.getFirst("Host"), "");
    String origin = headers.getFirst("Origin");
    if (origin != null
        && !origin.equalsIgnoreCase("http://" + host)
        && !origin.equalsIgnoreCase("https://" + host)) {
      throw new Refusal(403, "requests from other sites are refused");
    }
    if (password.isEmpty()) {
      // Any site can point a name of its own at loopback, and then be its own Origin.
      if (!OWN_NAME.matcher(host).matches()
          || !exchange.getRemoteAddress().getAddress().isLoopbackAddress()) {
        throw new Refusal(403, "without web.password the wall answers only to localhost");
      }
      return;
    }
    String offered = headers.getFirst("Authorization");
    boolean right = offered != null && matches(offered, password.get());
    if (offered != null) {
      Threads.sleep(
          throttle.delayMs(
              exchange.getRemoteAddress().getAddress(), right, clock.getAsLong() / 1_000_000));
    }
    if (!right) {
      exchange
          .getResponseHeaders()
          .set("WWW-Authenticate", "Basic realm=\"Pongway\", charset=\"UTF-8\"");
      throw new Refusal(401, "give web.password, with any user name");
    }
  }

  private static boolean matches(String authorization, String password) {
    Matcher basic = BASIC.matcher(authorization);
    try {
      String[] userAndPassword =
          new String(Base64.getDecoder().decode(basic.matches() ? basic.group(1) : ""), UTF_8)
              .split(":", 2);
      return userAndPassword.length == 2
          && MessageDigest.isEqual(userAndPassword[1].getBytes(UTF_8), password.getBytes(UTF_8));
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }
}
