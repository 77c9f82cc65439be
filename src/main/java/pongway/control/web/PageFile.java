package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the page's own files, from the jar. None holds a secret. */
record PageFile(String name, String type) {
  private static final Pattern PATH = Pattern.compile("/([a-z]+\\.([a-z]+))");
  private static final Pattern INCLUDE = Pattern.compile("<!-- include ([a-z]+\\.html) -->");
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "css",
          "text/css",
          "js",
          "text/javascript",
          "svg",
          "image/svg+xml",
          "png",
          "image/png",
          "webmanifest",
          "application/manifest+json");

  /** The file that a request's path asks for, if it looks like one. */
  static Optional<PageFile> at(String path) {
    Matcher file = PATH.matcher(path.equals("/") ? "/index.html" : path);
    return file.matches()
        ? Optional.ofNullable(TYPES.get(file.group(2)))
            .map(type -> new PageFile(file.group(1), type))
        : Optional.empty();
  }

  /** Each screen has its markup in a file of its own, which index.html includes. */
  byte[] content() {
    return name.endsWith(".html")
        ? INCLUDE
            .matcher(new String(read(name), UTF_8))
            .replaceAll(part -> Matcher.quoteReplacement(new String(read(part.group(1)), UTF_8)))
            .getBytes(UTF_8)
        : read(name);
  }

  private static byte[] read(String name) {
    try (InputStream in = PageFile.class.getResourceAsStream("page/" + name)) {
      if (in == null) {
        throw new Refusal(404, "there is no such file");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
