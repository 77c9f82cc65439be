package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jetty.ee10.servlet.HttpOutput;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.ee10.servlet.ServletContextResponse;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.NetworkConnector;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import pongway.control.Json;
import pongway.control.web.Guard.Visitor;
import pongway.io.BadInputException;
import pongway.io.Text;

/** What a route needs of Javalin's context: the request's JSON fields, and ways to answer. */
final class Request {
  private final Context context;
  private final Set<String> used = new HashSet<>();
  private @Nullable Visitor visitor;
  private byte[] body = {};
  private @Nullable Map<String, @Nullable Object> json;

  private Request(Context context) {
    this.context = context;
  }

  static Request of(Context context) {
    return requireNonNull(context.attributeOrCompute("request", Request::new));
  }

  Context context() {
    return context;
  }

  void setVisitor(Visitor visitor) {
    this.visitor = visitor;
  }

  void setBody(byte[] body) {
    this.body = body;
  }

  Visitor visitor() {
    return requireNonNull(visitor);
  }

  InetAddress client() {
    return ((InetSocketAddress) connection().getRemoteSocketAddress()).getAddress();
  }

  InetSocketAddress listeningAt() {
    NetworkConnector server = (NetworkConnector) connection().getConnector();
    return new InetSocketAddress(server.getHost(), server.getLocalPort());
  }

  private ConnectionMetaData connection() {
    return ServletContextRequest.getServletContextRequest(context.req()).getConnectionMetaData();
  }

  /** The part of the path that the route calls by this name. */
  String pathPart(String name) {
    return context.pathParam(name);
  }

  Optional<String> header(String name) {
    List<String> values = Collections.list(context.req().getHeaders(name));
    return values.isEmpty() ? Optional.empty() : Optional.of(String.join(",", values));
  }

  /** Javalin's own reader would drop a value that it can't decode, without a word. */
  Optional<String> parameter(String name) {
    try {
      return Stream.of(requireNonNullElse(context.queryString(), "").split("&", -1))
          .filter(pair -> pair.startsWith(name + "="))
          .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
          .findFirst();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(name + " has a % with no code after it; write that as %25");
    }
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

  /** Whether there is a body, and it has that field. */
  boolean has(String name) {
    return body.length > 0 && field(name) != null;
  }

  /** A string in the JSON body. */
  String text(String field) {
    if (field(field) instanceof String text) {
      return text;
    }
    throw Routes.notUnderstood(400, "the body needs a string called \"" + field + "\"");
  }

  /** A true or false in the JSON body. It is false if the field or the body is left out. */
  boolean flag(String field) {
    if ((has(field) ? field(field) : false) instanceof Boolean set) {
      return set;
    }
    throw new BadInputException(field + " must be true or false");
  }

  private Map<String, @Nullable Object> parsed() {
    if (json == null) {
      json = Json.readObject(body);
    }
    return json;
  }

  void answerHeader(String name, String value) {
    context.header(name, value);
  }

  /** Sends JSON. An object also names the body's fields that the route has not asked for. */
  void answer(Object value) throws IOException {
    if (value instanceof Stream<?> items) {
      sendList(items.iterator());
    } else if (value instanceof Map<?, ?> fields
        && json != null
        && !used.containsAll(json.keySet())) {
      Map<Object, @Nullable Object> told = new LinkedHashMap<>(fields);
      told.put("ignored", json.keySet().stream().filter(name -> !used.contains(name)).toList());
      sendJson(told);
    } else {
      sendJson(value);
    }
  }

  /** An item at a time, so that a list of any length fits in memory. */
  private void sendList(Iterator<?> items) throws IOException {
    OutputStream out = answerStream("application/json");
    out.write('[');
    for (String comma = ""; items.hasNext(); comma = ",") {
      out.write((comma + Json.write(items.next())).getBytes(UTF_8));
    }
    out.write(']');
  }

  /** For an answer that is sent as it is made. This thread then waits for the client. */
  OutputStream answerStream(String type) throws IOException {
    return context.contentType(type).res().getOutputStream();
  }

  void sendJson(Object value) {
    send("application/json", Json.write(value).getBytes(UTF_8));
  }

  /** No thread waits for a client that is slow to take the answer. */
  void send(String type, byte[] content) {
    context.contentType(type).res().setContentLength(content.length);
    HttpOutput out =
        ServletContextResponse.getServletContextResponse(context.res()).getHttpOutput();
    context.future(
        () ->
            Callback.Completable.with(
                done -> out.sendContent(new ByteArrayInputStream(content), done)));
  }

  /** Closes the connection, so that half of an answer is not taken for all of it. */
  void cutOff() {
    connection().getConnection().getEndPoint().close();
  }
}
