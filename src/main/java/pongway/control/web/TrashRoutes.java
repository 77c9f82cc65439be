package pongway.control.web;

import java.io.IOException;
import java.time.InstantSource;
import java.util.Map;
import pongway.config.ConfigStore;
import pongway.io.Text;
import pongway.seed.folder.SeedFolder;
import pongway.seed.folder.SeedIndex;
import pongway.seed.folder.Trash;

/** Lists the trash, and puts a seed back from it. */
final class TrashRoutes {
  private final SeedRoutes seeds;
  private final ConfigStore store;

  TrashRoutes(SeedRoutes seeds, ConfigStore store) {
    this.seeds = seeds;
    this.store = store;
  }

  static Trash trashOf(SeedFolder folder) {
    return new Trash(folder, InstantSource.system());
  }

  Object list() {
    return seeds.withLock(
        () -> {
          try {
            return trashOf(store.current().seedFolder()).entries().stream()
                .map(
                    entry ->
                        Map.of(
                            "id",
                            entry.id(),
                            "name",
                            entry.name(),
                            "time",
                            entry.time().toString()))
                .toList();
          } catch (IOException e) {
            throw new Refusal(409, "the trash can't be read: " + Text.reason(e));
          }
        });
  }

  Object restore(String id) {
    return seeds.withLock(
        () -> {
          SeedIndex index = seeds.refresh();
          try {
            Trash.Restored restored =
                trashOf(index.folder())
                    .restore(index, id)
                    .orElseThrow(
                        () ->
                            new Refusal(
                                404,
                                Text.quote(id)
                                    + " is not in the trash; it may have been put back already"));
            seeds.refreshSeed(restored.name());
            return restored
                .displaced()
                .map(displaced -> Map.of("name", restored.name(), "trash", displaced))
                .orElse(Map.of("name", restored.name()));
          } catch (IOException e) {
            throw new Refusal(409, "the seed can't be put back: " + Text.reason(e));
          }
        });
  }
}
