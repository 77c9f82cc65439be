package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.SeedIndex;
import pongway.seed.SeedLibrary;

/** The routes that list, read and write seeds. */
final class SeedRoutes {
  /** The name of a pattern that is in no file. */
  static final String UNSAVED = "drawing";

  private static final int ALL = 999_999_999;

  private final Controls controls;
  private final ConfigStore store;
  private final SeedLibrary library;

  /** Seeds are read and run one at a time, so that memory doesn't grow with the clients. */
  private final Lock oneAtATime = new ReentrantLock(true);

  SeedRoutes(Controls controls, ConfigStore store) {
    this.controls = controls;
    this.store = store;
    library =
        requireNonNullElseGet(
            controls.library(), () -> new SeedLibrary(store.current().seedFolder()));
  }

  private <T> T inTurn(Supplier<T> work) {
    oneAtATime.lock();
    try {
      return work.get();
    } finally {
      oneAtATime.unlock();
    }
  }

  private SeedIndex refresh() {
    return library.refresh(store.current().seedFolder());
  }

  /** Each seed is read only when the stream gets to it. */
  Stream<Object> list(Request request) {
    String query = request.parameter("q").orElse("").strip().toLowerCase(Locale.ROOT);
    boolean all = request.parameter("all").filter(value -> value.matches("(?i)true|1")).isPresent();
    Placement placement = store.placement();
    return (controls.library() == null ? refresh() : library.index())
        .files().stream()
            .filter(file -> file.name().toLowerCase(Locale.ROOT).contains(query))
            .filter(file -> all || inTurn(() -> library.fault(file, placement)).isEmpty())
            .skip(request.count("offset", 0))
            .limit(request.count("limit", ALL))
            .<Object>map(file -> describe(file, placement))
            .filter(seed -> all || !((Map<?, ?>) seed).containsKey("error"));
  }

  private Map<String, Object> describe(SeedIndex.File file, Placement placement) {
    try {
      return inTurn(() -> library.inspect(file, placement).fields());
    } catch (BadInputException e) {
      return Map.of("name", file.name(), "error", e.getMessage());
    }
  }

  Object inspect(String name, String text) {
    return inTurn(
        () -> Inspection.of(name, Drawing.parse(name, text), store.placement(), 0).fields());
  }

  static String notAPath(String name) {
    if (name.contains("/") || name.contains("\\")) {
      throw new BadInputException(Text.quote(name) + " is a path; give the name of a seed");
    }
    return name;
  }

  /** Reads, writes or deletes one seed, as its file is now. */
  Object seed(Request request, String name) {
    notAPath(name);
    return inTurn(
        () -> {
          try {
            return switch (request.method()) {
              case "GET" -> read(request, existing(name));
              case "PUT" -> write(request, name);
              case "DELETE" -> delete(request, name);
              default -> throw new Refusal(405, "this route takes GET, PUT or DELETE");
            };
          } catch (IOException e) {
            throw new Refusal(409, "the seed folder can't be written: " + Text.reason(e));
          }
        });
  }

  private Path existing(String name) {
    return refresh()
        .find(name)
        .orElseThrow(() -> new Refusal(404, "there is no seed " + Text.quote(name)))
        .path();
  }

  private static Object read(Request request, Path file) {
    String text = Text.read(file);
    request.answerHeader("ETag", tag(text));
    return Map.of("text", text);
  }

  private Object write(Request request, String name) throws IOException {
    String text = request.text("text");
    if (!UTF_8.newEncoder().canEncode(text)) {
      throw new BadInputException("the text has half of a character in it; remove that");
    }
    requireUnchanged(request, name);
    Object inspection = inspect(name, text);
    store.current().seedFolder().saveIf(name, text, () -> requireUnchanged(request, name));
    refresh();
    request.answerHeader("ETag", tag(text.replaceFirst("^\ufeff", "")));
    return inspection;
  }

  private Object delete(Request request, String name) throws IOException {
    requireUnchanged(request, name);
    existing(name);
    store.current().seedFolder().delete(name);
    refresh();
    return Map.of("deleted", name);
  }

  /** Returns true, or refuses a request whose sender has not seen the file as it is now. */
  private boolean requireUnchanged(Request request, String name) {
    Optional<Path> file = refresh().find(name).map(SeedIndex.File::path);
    if (request.header("If-None-Match").filter(tags -> matches(tags, file)).isPresent()) {
      throw new Refusal(412, "there is already a seed " + Text.quote(name));
    } else if (request.header("If-Match").filter(tags -> !matches(tags, file)).isPresent()) {
      throw new Refusal(412, Text.quote(name) + " has changed since it was read; read it again");
    }
    return true;
  }

  private static boolean matches(String tags, Optional<Path> file) {
    return file.isPresent()
        && (tags.strip().equals("*") || tags.contains(tag(Text.read(file.get()))));
  }

  private static String tag(String text) {
    return "\"" + UUID.nameUUIDFromBytes(text.getBytes(UTF_8)) + "\"";
  }
}
