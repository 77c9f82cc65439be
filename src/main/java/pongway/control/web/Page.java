package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** The page's own files, from the jar. None holds a secret. */
final class Page {
  static final Map<String, String> TYPES =
      Map.ofEntries(
          Map.entry("html", "text/html; charset=utf-8"),
          Map.entry("css", "text/css"),
          Map.entry("js", "text/javascript"),
          Map.entry("svg", "image/svg+xml"),
          Map.entry("png", "image/png"),
          Map.entry("webmanifest", "application/manifest+json"));

  /** Only the extension has a dot, so no path leads out of the page's folder. */
  private static final Pattern PATH = Pattern.compile("[\\w/-]+\\.[a-z]+");

  /** Names a file from the top of the page's folder, such as draw/draw.html. */
  private static final Pattern INCLUDE = Pattern.compile("<!-- include (\\S+) -->");

  private Page() {}

  static void serve(Request request) {
    String path = request.context().path();
    String name = path.equals("/") ? "index.html" : path.substring(1);
    request.send(TYPES.getOrDefault(FilenameUtils.getExtension(name), ""), content(name));
  }

  /** Each screen has its markup in a file of its own, which index.html includes. */
  private static byte[] content(String name) {
    if (!name.endsWith(".html")) {
      return read(name);
    }
    return INCLUDE
        .matcher(new String(read(name), UTF_8))
        .replaceAll(part -> Matcher.quoteReplacement(new String(content(part.group(1)), UTF_8)))
        .getBytes(UTF_8);
  }

  private static byte[] read(String name) {
    try (InputStream in =
        PATH.matcher(name).matches() ? Page.class.getResourceAsStream("page/" + name) : null) {
      if (in == null) {
        throw new HttpResponseException(404, "there is no such file");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
