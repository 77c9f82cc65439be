package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.HttpResponseException;
import io.javalin.security.RouteRole;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.io.Threads;

/** Decides who may ask. The owner has the page's cookie or HTTP Basic, and a guest has a token. */
final class Guard {
  private static final Pattern OWN_NAME =
      Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
  private static final Pattern BASIC = Pattern.compile("(?i)Basic +(\\S+) *");
  private static final Pattern BEARER = Pattern.compile("(?i)Bearer\\b(.*)");
  private static final String NOT_FOR_GUESTS = "a guest may only watch and touch the wall";
  private static final String COOKIE_TERMS = "; Path=/; HttpOnly; SameSite=Strict; Max-Age=";

  /** As long as browsers allow. */
  private static final long COOKIE_SECONDS = TimeUnit.DAYS.toSeconds(400);

  /** Who sends a request, and who may use a route. Each may do all that the one before may. */
  enum Role implements RouteRole {
    ANYONE,
    GUEST,
    OWNER
  }

  private final Throttle throttle = new Throttle();
  private final ConfigStore store;
  private final Invitations invitations;
  private final LongSupplier clock;

  Guard(ConfigStore store, Invitations invitations, LongSupplier clock) {
    this.store = store;
    this.invitations = invitations;
    this.clock = clock;
  }

  /**
   * A sender who has been let in.
   *
   * @param stillWelcome false once the password has changed or the invitation has ended
   */
  record Visitor(Role role, BooleanSupplier stillWelcome) {}

  /** Says who sends a request, or refuses it if the route is not open to them. */
  Visitor admit(Request request, Role openTo) {
    Optional<String> password = password();
    checkOrigin(request, password);
    if (openTo == Role.ANYONE) {
      return new Visitor(Role.ANYONE, () -> true);
    }
    Optional<String> token = password.flatMap(any -> guestToken(request));
    if (token.isEmpty()) {
      password.ifPresent(secret -> checkPassword(request, secret));
      return new Visitor(Role.OWNER, () -> password.equals(password()));
    }
    Visitor guest = new Visitor(Role.GUEST, () -> invitations.accepts(token.get()));
    requireInvited(request, guest);
    if (openTo != Role.GUEST) {
      throw new HttpResponseException(403, NOT_FOR_GUESTS);
    }
    return guest;
  }

  /** A token is too long to guess, so a wrong one is not slowed down as a wrong password is. */
  static void requireInvited(Request request, Visitor guest) {
    if (!guest.stillWelcome().getAsBoolean()) {
      request.answerHeader("WWW-Authenticate", "Bearer realm=\"Pongway\"");
      throw new HttpResponseException(
          401, "this invitation has ended; ask the wall's owner for a new one");
    }
  }

  private Optional<String> password() {
    return store.current().text(Key.WEB_PASSWORD);
  }

  /** Refuses other sites. This much holds for the page's own files too, which hold no secret. */
  private static void checkOrigin(Request request, Optional<String> password) {
    String host = request.header("Host").orElse("");
    String origin = request.header("Origin").orElse("http://" + host);
    if (!origin.equalsIgnoreCase("http://" + host) && !origin.equalsIgnoreCase("https://" + host)) {
      throw new HttpResponseException(403, "requests from other sites are refused");
    }
    // Any site can point a name of its own at loopback, and then be its own Origin.
    if (password.isEmpty()
        && (!OWN_NAME.matcher(host).matches() || !request.client().isLoopbackAddress())) {
      throw new HttpResponseException(
          403, "without web.password the wall answers only to localhost");
    }
  }

  /**
   * A refusal leaves the cookie alone, because the browser may have signed in again by the time
   * that it arrives.
   */
  private void checkPassword(Request request, String password) {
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
      throw new HttpResponseException(401, "give web.password, with any user name");
    }
  }

  /**
   * The token of a request that comes as a guest's, whether it is right or not. With a cookie as
   * well, only the right token counts, because a proxy in front of the owner may add one of its
   * own.
   */
  private Optional<String> guestToken(Request request) {
    return request
        .header("Authorization")
        .map(BEARER::matcher)
        .filter(Matcher::matches)
        .map(bearer -> bearer.group(1).strip())
        .filter(token -> cookie(request).isEmpty() || invitations.accepts(token));
  }

  private static Optional<String> cookie(Request request) {
    Matcher cookie =
        Pattern.compile(cookieName(request) + "=([\\w-]+)")
            .matcher(request.header("Cookie").orElse(""));
    return cookie.find() ? Optional.of(cookie.group(1)) : Optional.empty();
  }

  /** Gives the cookie for the right password. A token that has ended doesn't stand in the way. */
  Object signIn(Request request) {
    if (guestToken(request).filter(invitations::accepts).isPresent()) {
      throw new HttpResponseException(403, NOT_FOR_GUESTS);
    }
    password().ifPresent(password -> giveCookie(request, password));
    return Map.of();
  }

  private void giveCookie(Request request, String password) {
    boolean right = isSame(request.text("password"), password);
    waitTurn(request, right);
    if (!right) {
      throw new HttpResponseException(401, "That is not the wall's password");
    }
    request.answerHeader(
        "Set-Cookie", cookieName(request) + "=" + token(password) + COOKIE_TERMS + COOKIE_SECONDS);
  }

  /** Has the browser forget its cookie. */
  static Object signOut(Request request) {
    request.answerHeader("Set-Cookie", cookieName(request) + "=" + COOKIE_TERMS + 0);
    return Map.of();
  }

  private void waitTurn(Request request, boolean right) {
    Threads.sleep(throttle.delayMs(request.client(), right, clock.getAsLong() / 1_000_000));
  }

  /** A browser shares cookies between a host's ports. */
  private static String cookieName(Request request) {
    return "pongway" + request.context().req().getLocalPort();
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

  /**
   * Slows down password guessing. After a wrong password, every attempt from that address must wait
   * its turn, right or wrong, so that asking many at once reveals nothing sooner.
   */
  static final class Throttle {
    private static final long PENALTY_MS = 500;
    private static final long MAX_WAIT_MS = 2_000;
    private static final int MAX_ADDRESSES = 1_000;

    private final Map<InetAddress, Long> freeAt = new HashMap<>();

    /** How long to hold the answer to an attempt. Refuses one that would have too long to wait. */
    synchronized long delayMs(InetAddress client, boolean right, long nowMs) {
      freeAt.values().removeIf(at -> at <= nowMs);
      long wait = freeAt.getOrDefault(client, nowMs) - nowMs;
      if (wait > MAX_WAIT_MS || freeAt.size() >= MAX_ADDRESSES) {
        throw new HttpResponseException(429, "too many wrong passwords; wait a few seconds");
      }
      if (right) {
        return wait;
      }
      freeAt.put(client, nowMs + wait + PENALTY_MS);
      return wait + PENALTY_MS;
    }
  }
}
