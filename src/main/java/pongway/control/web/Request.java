package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import java.net.InetAddress;
import java.net.URLDecoder;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.control.Json;
import pongway.io.BadInputException;
import pongway.io.Text;

/** What a client asked, once its body has arrived. */
final class Request {
  private final HttpExchange exchange;
  private final byte[] body;
  private final Set<String> used = new HashSet<>();
  private @Nullable Map<String, @Nullable Object> json;

  Request(HttpExchange exchange, byte[] body) {
    this.exchange = exchange;
    this.body = body;
  }

  HttpExchange exchange() {
    return exchange;
  }

  String method() {
    return exchange.getRequestMethod();
  }

  String path() {
    return requireNonNullElse(exchange.getRequestURI().getPath(), "");
  }

  void allow(String allowed) {
    if (!method().equals(allowed)) {
      throw new Refusal(405, "this route takes " + allowed);
    }
  }

  Optional<String> header(String name) {
    return Optional.ofNullable(exchange.getRequestHeaders().get(name))
        .map(values -> String.join(",", values));
  }

  Optional<String> parameter(String name) {
    return Stream.of(requireNonNullElse(exchange.getRequestURI().getRawQuery(), "").split("&", -1))
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
        .findFirst();
  }

  int count(String name, int fallback) {
    String digits = parameter(name).orElse(String.valueOf(fallback));
    if (!digits.matches("\\d{1,9}")) {
      throw new BadInputException(
          name + " can't be " + Text.quote(digits) + "; it must be a whole number, 0 or more");
    }
    return Integer.parseInt(digits);
  }

  /** The whole JSON body, for a route that refuses the fields that it doesn't know. */
  Map<String, @Nullable Object> json() {
    used.addAll(parsed().keySet());
    return parsed();
  }

  /** One field of the JSON body, or null. */
  @Nullable Object field(String name) {
    used.add(name);
    return parsed().get(name);
  }

  /** The fields of the JSON body that the route has not asked for. */
  List<String> ignored() {
    return json == null
        ? List.of()
        : json.keySet().stream().filter(name -> !used.contains(name)).toList();
  }

  private Map<String, @Nullable Object> parsed() {
    if (json == null) {
      json = Json.readObject(body);
    }
    return json;
  }

  /** A string in the JSON body. */
  String text(String field) {
    if (field(field) instanceof String text) {
      return text;
    }
    throw new BadInputException("the body needs a string called \"" + field + "\"");
  }

  void answerHeader(String name, String value) {
    exchange.getResponseHeaders().set(name, value);
  }

  InetAddress client() {
    return exchange.getRemoteAddress().getAddress();
  }
}
