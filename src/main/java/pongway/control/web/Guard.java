package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.io.Threads;

/** Decides who may ask. The owner has the page's cookie or HTTP Basic, and a guest has a token. */
final class Guard {
  private static final Pattern OWN_NAME =
      Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
  private static final Pattern BASIC = Pattern.compile("(?i)Basic +(\\S+) *");
  private static final Pattern BEARER = Pattern.compile("(?i)Bearer\\b(.*)");
  private static final String COOKIE_TERMS = "; Path=/; HttpOnly; SameSite=Strict; Max-Age=";

  /** As long as browsers allow. */
  private static final long COOKIE_SECONDS = TimeUnit.DAYS.toSeconds(400);

  private final Throttle throttle = new Throttle();
  private final LongSupplier clock;

  Guard(LongSupplier clock) {
    this.clock = clock;
  }

  /** Refuses other sites. This much holds for the page's own files too, which hold no secret. */
  void checkOrigin(Request request, Optional<String> password) {
    String host = request.header("Host").orElse("");
    if (request
        .header("Origin")
        .filter(
            origin ->
                !origin.equalsIgnoreCase("http://" + host)
                    && !origin.equalsIgnoreCase("https://" + host))
        .isPresent()) {
      throw new Refusal(403, "requests from other sites are refused");
    }
    // Any site can point a name of its own at loopback, and then be its own Origin.
    if (password.isEmpty()
        && (!OWN_NAME.matcher(host).matches() || !request.client().isLoopbackAddress())) {
      throw new Refusal(403, "without web.password the wall answers only to localhost");
    }
  }

  /**
   * Returns if the request may go on, and throws Refusal if not. A refusal leaves the cookie alone,
   * because the browser may have signed in again by the time that it arrives.
   */
  void admit(Request request, String password) {
    Optional<String> cookie = cookie(request);
    Optional<String> basic = request.header("Authorization");
    boolean right =
        cookie.filter(token -> isSame(token, token(password))).isPresent()
            || basic.filter(offered -> matches(offered, password)).isPresent();
    if (cookie.isPresent() || basic.isPresent()) {
      waitTurn(request, right);
    }
    if (!right) {
      // The page has a form of its own, and the challenge would bring up the browser's.
      if (request.parameter("page").isEmpty()) {
        request.answerHeader("WWW-Authenticate", "Basic realm=\"Pongway\", charset=\"UTF-8\"");
      }
      throw new Refusal(401, "give web.password, with any user name");
    }
  }

  /**
   * The token of a request that comes as a guest's, whether it is right or not. With a cookie as
   * well, only the right token counts, because a proxy in front of the owner may add one of its
   * own.
   */
  Optional<String> guestToken(Request request, Invitations invitations) {
    return request
        .header("Authorization")
        .map(BEARER::matcher)
        .filter(Matcher::matches)
        .map(bearer -> bearer.group(1).strip())
        .filter(token -> cookie(request).isEmpty() || invitations.accepts(token));
  }

  private static Optional<String> cookie(Request request) {
    return request
        .header("Cookie")
        .flatMap(
            all ->
                Pattern.compile(cookieName(request) + "=([\\w-]+)")
                    .matcher(all)
                    .results()
                    .findFirst())
        .map(found -> found.group(1));
  }

  /** Gives the cookie for the right password, and throws Refusal for a wrong one. */
  void signIn(Request request, String password) {
    boolean right = isSame(request.text("password"), password);
    waitTurn(request, right);
    if (!right) {
      throw new Refusal(401, "That is not the wall's password");
    }
    request.answerHeader(
        "Set-Cookie", cookieName(request) + "=" + token(password) + COOKIE_TERMS + COOKIE_SECONDS);
  }

  /** Has the browser forget its cookie. */
  static void signOut(Request request) {
    request.answerHeader("Set-Cookie", cookieName(request) + "=" + COOKIE_TERMS + 0);
  }

  private void waitTurn(Request request, boolean right) {
    Threads.sleep(throttle.delayMs(request.client(), right, clock.getAsLong() / 1_000_000));
  }

  /** A browser shares cookies between a host's ports. */
  private static String cookieName(Request request) {
    return "pongway" + request.exchange().getLocalAddress().getPort();
  }

  /** Made from the password alone, so that it outlives a restart, and ends with a new password. */
  private static String token(String password) {
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-256")
                  .digest(("Pongway's page\n" + password).getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }

  /** Takes as long whatever part of the secret is right. */
  static boolean isSame(String offered, String secret) {
    return MessageDigest.isEqual(offered.getBytes(UTF_8), secret.getBytes(UTF_8));
  }

  private static boolean matches(String authorization, String password) {
    Matcher basic = BASIC.matcher(authorization);
    try {
      String[] userAndPassword =
          new String(Base64.getDecoder().decode(basic.matches() ? basic.group(1) : ""), UTF_8)
              .split(":", 2);
      return userAndPassword.length == 2 && isSame(userAndPassword[1], password);
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }
}
