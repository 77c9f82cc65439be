package pongway.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.write;

import com.pi4j.io.spi.Spi;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.output.LedArray;
import pongway.output.VirtualTimer;

/** Compiles the manual's examples, and runs them through Pi4J down to the ioctl. */
class LedsFromJavaTest {
  /** The second pixel's red, in a GRB chain. */
  private static final int RED = 4;

  @TempDir Path folder;

  /** Runs a program of the page, whose builder is given our bus and clock just before it opens. */
  private RecordingBus run(String name) throws Exception {
    String source =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("docs/leds-from-java.md")))
            .results()
            .map(block -> block.group(1))
            .filter(program -> program.contains("public class " + name))
            .findFirst()
            .orElseThrow();
    compile(name, source).close();

    String redirected =
        source
            .replaceFirst("(LedArray\\.(strip|matrix).*)\\.open\\(\\)", "redirect.apply($1).open()")
            .replace(
                "main(String[] args)",
                "play(java.util.function.UnaryOperator<LedArray.Builder> redirect)");
    RecordingBus bus = new RecordingBus(folder);
    UnaryOperator<LedArray.Builder> redirect =
        builder -> new VirtualTimer().drive(builder).spi(bus.spi);
    try (URLClassLoader loader = compile(name, redirected)) {
      loader.loadClass(name).getMethod("play", UnaryOperator.class).invoke(null, redirect);
    }
    return bus;
  }

  @Test
  void theFadeGoesUpAndDown() throws Exception {
    assertFadesUpAndDown(run("FadeStrip").levelsOf(RED));
  }

  @Test
  void theRainbowMovesAcrossTheMatrix() throws Exception {
    List<List<Integer>> frames = run("Rainbow").frames;
    assertThat(brightest(frames.get(1), 0)).isEqualTo("red");
    assertThat(brightest(frames.get(1), 4)).isEqualTo("green");
    assertThat(brightest(frames.get(frames.size() / 6), 0)).isEqualTo("green");
    assertThat(brightest(frames.get(frames.size() / 3), 0)).isEqualTo("blue");
  }

  private static String brightest(List<Integer> frame, int pixel) {
    List<Integer> levels = frame.subList(3 * pixel, 3 * pixel + 3);
    return List.of("green", "red", "blue").get(levels.indexOf(Collections.max(levels)));
  }

  @Test
  void theGliderGoesOnceRoundTheWall() throws Exception {
    List<List<Integer>> frames = run("Glider").frames;
    List<Integer> last = frames.get(frames.size() - 2);
    // Green is in the cells that stay and in those being born, which are the seed again.
    assertThat(IntStream.range(0, 145).filter(pixel -> last.get(3 * pixel) > 0))
        .containsExactly(34, 35, 36, 39, 59);
  }

  @Test
  void aProgramCanRunAFrameLoopOfItsOwn() throws Exception {
    RecordingBus bus = new RecordingBus(folder);
    AtomicLong now = new AtomicLong();
    try (URLClassLoader loader =
        compile(
            "FadeStrip",
            Files.readString(Path.of("src/test/resources/examples/OwnFrameLoop.txt")))) {
      loader
          .loadClass("FadeStrip")
          .getMethod("play", Spi.class, LongSupplier.class)
          .invoke(null, bus.spi, (LongSupplier) () -> now.addAndGet(5 * MS));
    }
    assertFadesUpAndDown(bus.levelsOf(RED));
    assertThat(bus.levelsOf(RED).get(400)).isEqualTo(51);
  }

  /** Both examples run at 20% brightness, where full red is level 51. */
  private static void assertFadesUpAndDown(List<Integer> reds) {
    assertThat(reds)
        .startsWith(0)
        .endsWith(0)
        .containsAll(IntStream.rangeClosed(0, 51).boxed().toList());
    assertThat(reds.subList(0, 400))
        .as("dithered")
        .isNotEqualTo(reds.subList(0, 400).stream().sorted().toList());
  }

  private URLClassLoader compile(String name, String source) throws IOException {
    Path file = write(folder.resolve(name + ".java"), source);
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, file.toString()))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }
}
