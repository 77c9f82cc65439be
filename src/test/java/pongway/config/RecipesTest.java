package pongway.config;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.seed.folder.SeedFolder;
import pongway.seed.folder.SeedIndex;
import pongway.seed.soup.Soup;
import pongway.show.playlist.Entry;

class RecipesTest {
  @TempDir Path folder;

  @Test
  void everyRecipeLoadsAndNamesOnlyShippedSeeds() throws IOException {
    List<String> recipes =
        Pattern.compile("(?s)```toml\n(.*?)```")
            .matcher(Files.readString(Path.of("docs/recipes.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    SeedIndex shipped = new SeedFolder(Path.of("seeds"), List.of()).index();
    assertThat(recipes)
        .hasSize(6)
        .allSatisfy(
            recipe -> {
              Config config =
                  ConfigFile.find(write(folder.resolve("pongway.toml"), recipe)).read(Map.of());
              assertThat(config.hoursProblem()).isEmpty();
              assertThat(config.everyEntry().map(Entry::seed))
                  .allMatch(seed -> Soup.isValid(seed) || shipped.find(seed).isPresent());
            });
  }
}
