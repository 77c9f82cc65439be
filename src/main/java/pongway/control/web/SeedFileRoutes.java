package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.io.BadInputException;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.seed.folder.SeedIndex;
import pongway.seed.folder.SeedRename;

/** Reads, writes, renames or deletes one seed, as its file is now. */
final class SeedFileRoutes {
  private static final int BYTE_ORDER_MARK_BYTES = 3;

  private final SeedRoutes seeds;
  private final ConfigStore store;

  private final Controls controls;

  SeedFileRoutes(SeedRoutes seeds, ConfigStore store, Controls controls) {
    this.controls = controls;
    this.seeds = seeds;
    this.store = store;
  }

  Object answer(Request request, String name) {
    SeedRoutes.notAPath(name);
    return seeds.withLock(
        () -> {
          SeedIndex index = seeds.refreshSeed(name);
          try {
            return switch (request.method()) {
              case "GET" -> read(request, existing(index, name).path());
              case "PUT" -> write(request, index, name);
              case "PATCH" -> rename(request, index, name);
              case "DELETE" -> delete(request, index, name);
              default -> throw new Refusal(405, "this route takes GET, PUT, PATCH or DELETE");
            };
          } catch (FileAlreadyExistsException e) {
            throw new Refusal(409, Text.reason(e));
          } catch (IOException e) {
            throw new Refusal(409, "the seed folder can't be written: " + Text.reason(e));
          }
        });
  }

  private static SeedIndex.File existing(SeedIndex index, String name) {
    return index
        .find(name)
        .orElseThrow(() -> new Refusal(404, "there is no seed " + Text.quote(name)));
  }

  private static Object read(Request request, Path file) {
    // The bytes come first. If the file is edited in between, the tag is stale and a save is
    // refused.
    byte[] bytes = bytes(file);
    String text = Text.read(file);
    request.answerHeader("ETag", tag(bytes));
    boolean isUtf8 = Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
    return isUtf8 ? Map.of("text", text) : Map.of("text", text, "lossy", true);
  }

  private static byte[] bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(Text.MAX_BYTES + BYTE_ORDER_MARK_BYTES + 1);
    } catch (IOException e) {
      throw new BadInputException(file + ": can't be read: " + Text.reason(e));
    }
  }

  private Object write(Request request, SeedIndex index, String name) throws IOException {
    String text = request.text("text");
    if (!UTF_8.newEncoder().canEncode(text)) {
      throw new BadInputException("the text has half of a character in it; remove that");
    }
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > Text.MAX_BYTES) {
      throw new Json.TextTooLongException();
    }
    requireUnchanged(request, index, name);
    Map<String, Object> inspection = seeds.inspect(name.strip(), text);
    Optional<String> replaced =
        TrashRoutes.trashOf(index.folder())
            .save(
                index, name, text, () -> requireUnchanged(request, seeds.refreshSeed(name), name));
    SeedIndex after = seeds.refreshSeed(name);
    if (index.find(name).isEmpty()) {
      // A new seed that was saved as foo.rle is called foo.
      after.find(name).ifPresent(file -> inspection.put("name", file.name()));
    }
    request.answerHeader("ETag", tag(bytes));
    replaced.ifPresent(id -> inspection.put("trash", id));
    return inspection;
  }

  private Object rename(Request request, SeedIndex before, String name) throws IOException {
    String newName = SeedRoutes.notAPath(request.text("name"));
    requireUnchanged(request, before, name);
    existing(before, name);
    SeedRename rename = new SeedRename(before, name, newName);
    try {
      rename.run(() -> renameInConfig(rename));
    } finally {
      seeds.refreshSeed(name);
    }
    return Map.of("name", rename.newName());
  }

  /** Refuses the rename if the config file on the disk would be left naming a seed that is gone. */
  private void renameInConfig(SeedRename rename) {
    boolean wasNamed = needsOldName(store.current(), rename);
    controls.renameSeed(rename.oldNames(), rename.newName());
    boolean stillNamed;
    try {
      stillNamed =
          needsOldName(new ConfigFile(store.current().file(), false).readBoard(Map.of()), rename);
    } catch (BadInputException unreadable) {
      stillNamed = wasNamed;
    }
    if (stillNamed) {
      controls.renameSeed(List.of(rename.newName()), rename.oldNames().get(0));
      throw new Refusal(
          409,
          "the config names this seed and can't be saved, so the seed keeps its name; run pongway"
              + " doctor");
    }
  }

  private static boolean needsOldName(Config config, SeedRename rename) {
    return config.everyEntry().anyMatch(entry -> rename.breaks(entry.seed()));
  }

  private Object delete(Request request, SeedIndex index, String name) throws IOException {
    // Nobody can have the tag of a file that can't be opened.
    if (index.find(name).map(file -> canBeOpened(file.path())).orElse(true)) {
      requireUnchanged(request, index, name);
    }
    String id = TrashRoutes.trashOf(index.folder()).delete(existing(index, name));
    seeds.refreshSeed(name);
    return Map.of("deleted", name, "trash", id);
  }

  /** False for a file that is too large to be a seed, or that we may not read. */
  private static boolean canBeOpened(Path file) {
    return Files.isReadable(file) && Stamp.of(file).size() <= Text.MAX_BYTES;
  }

  /** Refuses a request whose sender has not seen the file as it is now. */
  private static void requireUnchanged(Request request, SeedIndex index, String name) {
    Optional<Path> file = index.find(name).map(SeedIndex.File::path);
    if (request.header("If-None-Match").filter(tags -> matches(tags, file)).isPresent()) {
      throw new Refusal(412, "there is already a seed " + Text.quote(name));
    } else if (request.header("If-Match").filter(tags -> !matches(tags, file)).isPresent()) {
      throw new Refusal(412, Text.quote(name) + " has changed since it was read; read it again");
    }
  }

  private static boolean matches(String tags, Optional<Path> file) {
    return file.isPresent() && (tags.strip().equals("*") || tags.contains(tag(bytes(file.get()))));
  }

  private static String tag(byte[] bytes) {
    return "\"" + UUID.nameUUIDFromBytes(bytes) + "\"";
  }
}
