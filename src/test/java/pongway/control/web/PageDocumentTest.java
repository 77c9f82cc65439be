package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.program;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The editor's logic, which needs no browser. Node runs the scripts that test it. */
class PageDocumentTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"walk.js", "storage.js"})
  void noWorkIsLost(String script) throws Exception {
    for (String name :
        List.of(
            "page/shared/api.js",
            "page/shared/cells.js",
            "page/draw/document.js",
            "page/draw/draft.js",
            "fakes.js",
            script)) {
      try (InputStream in = getClass().getResourceAsStream(name)) {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.copy(in, folder.resolve(name));
      }
    }
    Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
    Process node =
        new ProcessBuilder(program("node").toString(), script)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(node.getInputStream().readAllBytes(), UTF_8);
    assertThat(node.waitFor()).as(output).isZero();
  }
}
