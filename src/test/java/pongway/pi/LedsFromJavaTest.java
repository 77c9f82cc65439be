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
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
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

  @Test
  void theExampleOnThePageFadesAStrip() throws Exception {
    String source =
        Files.readString(Path.of("docs/leds-from-java.md"))
            .replaceFirst("(?s).*?```java\n(.*?)```.*", "$1");
    assertThat(source).doesNotContain("pongway.life");
    compile(source).close();

    // The same program, but its builder is given our bus and clock just before it opens.
    String redirected =
        source
            .replaceFirst("(LedArray\\.strip.*)\\.open\\(\\)", "redirect.apply($1).open()")
            .replace(
                "main(String[] args)",
                "play(java.util.function.UnaryOperator<LedArray.Builder> redirect)");
    RecordingBus bus = new RecordingBus(folder);
    UnaryOperator<LedArray.Builder> redirect =
        builder -> new VirtualTimer().drive(builder).spi(bus.spi);
    try (URLClassLoader loader = compile(redirected)) {
      loader.loadClass("FadeStrip").getMethod("play", UnaryOperator.class).invoke(null, redirect);
    }
    assertFadesUpAndDown(bus.levelsOf(RED));
  }

  @Test
  void aProgramCanRunAFrameLoopOfItsOwn() throws Exception {
    RecordingBus bus = new RecordingBus(folder);
    AtomicLong now = new AtomicLong();
    try (URLClassLoader loader =
        compile(Files.readString(Path.of("src/test/resources/examples/OwnFrameLoop.txt")))) {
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

  private URLClassLoader compile(String source) throws IOException {
    Path file = write(folder.resolve("FadeStrip.java"), source);
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, file.toString()))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }
}
