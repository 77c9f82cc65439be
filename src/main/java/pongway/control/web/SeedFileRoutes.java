package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.folder.SeedChanges;
import pongway.seed.folder.SeedText;
import pongway.seed.folder.Trash;

/** The routes that read, save, rename or delete one seed's file, and those of the trash. */
record SeedFileRoutes(SeedRoutes seeds, Controls controls) {
  private static String name(Request request) {
    return SeedRoutes.notAPath(request.pathPart("name"));
  }

  private static SeedText.Expected expected(Request request) {
    return new SeedText.Expected(request.header("If-Match"), request.header("If-None-Match"));
  }

  Object read(Request request) {
    String name = name(request);
    SeedText seed = controls.library().read(name);
    request.answerHeader("ETag", seed.tag());
    return seed.lossy() ? Map.of("text", seed.text(), "lossy", true) : Map.of("text", seed.text());
  }

  Object save(Request request) {
    String name = name(request);
    String text = request.text("text");
    if (!UTF_8.newEncoder().canEncode(text)) {
      throw new BadInputException("the text has half of a character in it; remove that");
    } else if (text.getBytes(UTF_8).length > Text.MAX_BYTES) {
      throw new Json.TextTooLongException();
    }
    Map<String, Object> fields = seeds.inspect(name.strip(), text);
    SeedChanges.Saved saved = controls.library().changes().save(name, text, expected(request));
    request.answerHeader("ETag", saved.tag());
    fields.put("name", saved.name());
    saved.replaced().ifPresent(id -> fields.put("trash", id));
    return fields;
  }

  Object rename(Request request) {
    String name = name(request);
    String wanted = SeedRoutes.notAPath(request.text("name"));
    return Map.of(
        "name",
        controls
            .library()
            .changes()
            .rename(name, wanted, expected(request), controls::renameSeeds));
  }

  Object delete(Request request) {
    String name = name(request);
    return Map.of(
        "deleted", name, "trash", controls.library().changes().delete(name, expected(request)));
  }

  Object trash() {
    return controls.library().changes().trash().stream()
        .map(kept -> Map.of("id", kept.id(), "name", kept.name(), "time", kept.time().toString()))
        .toList();
  }

  Object inspectTrash(Request request) {
    Trash.Entry entry = controls.library().changes().inTrash(request.pathPart("id"));
    return seeds.inspect(entry.name(), Text.read(entry.file()));
  }

  Object putBack(Request request) {
    Trash.Restored restored = controls.library().changes().putBack(request.pathPart("id"));
    return restored
        .displaced()
        .map(displaced -> Map.of("name", restored.name(), "trash", displaced))
        .orElse(Map.of("name", restored.name()));
  }
}
