package pongway.service;

import static pongway.Fixtures.GLIDER;
import static pongway.Fixtures.GUN;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.PERIOD_162;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.onWall;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.Universe;
import pongway.life.World;
import pongway.life.ahead.Camera;
import pongway.life.ahead.Shot;
import pongway.life.ahead.Stepper;
import pongway.output.LedArray;
import pongway.output.VirtualTimer;
import pongway.pi.IdleBus;
import pongway.seed.Drawing;
import pongway.seed.Placement;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;

/** Run by mvn -Dquick=bench, with the launcher's compiler and collector. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 8, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"})
public class Benchmarks {
  /** A board that repeats every 38 generations under Star Wars, as RLE. */
  private static final String STAR_WARS_38 =
      "5.B.A$6.A$7.2C$7.2B$7.2A4$5.BC2.C$3.C2.3A.B$3.B.2A.3A$4.C.3A";

  /** A board tiled with blinkers, so that the same share of any size is changing. */
  @State(Scope.Thread)
  public static class Blinkers {
    @Param({"12", "40"})
    public int side;

    Universe universe;
    FrameLoop loop;
    long now;

    @Setup
    public void start() throws IOException {
      Size size = new Size(side, side);
      Seed seed =
          new Seed(
              "",
              new Board(size, (x, y) -> y % 4 == 1 && x % 4 < 3),
              new World(size, Edges.WRAP, Rule.CONWAY));
      universe = new Universe(seed.world(), seed.board());
      Path file =
          write(
              Files.createTempDirectory("seeds").resolve("blinkers.txt"),
              String.join("\n", seed.board().rows()));
      // The cue outlasts the benchmark. Once it had ended, the picture would stand still.
      SteppedWall rig =
          Soak.wall(
              "show.playlist = [{seed = 'blinkers', generations = 100000}]\n"
                  + "show.seed_pause_ms = 0\nlight.max_milliamps = "
                  + 10 * size.cells()
                  + "\nboard = {width = "
                  + side
                  + ", height = "
                  + side
                  + "}",
              file.getParent());
      rig.run(1000);
      loop = rig.loop;
      now = rig.now;
    }
  }

  /** A pattern on the 12x12 torus. */
  @State(Scope.Thread)
  public static class Torus {
    @Param({GLIDER, PERIOD_162})
    public String pattern;

    Stepper stepper;

    @Setup
    public void start() {
      stepper = new Stepper(TORUS, onWall(pattern, Edges.WRAP).board());
    }
  }

  /** A Generations rule on the 12x12 torus. */
  @State(Scope.Thread)
  public static class StarWars {
    Stepper stepper;

    @Setup
    public void start() {
      Seed seed =
          new Placement(TORUS, false, true)
              .asWritten(
                  "", Readers.parse("", "x = 12, y = 12, rule = Star Wars\n" + STAR_WARS_38 + "!"));
      stepper = new Stepper(seed.world(), seed.board());
    }
  }

  /** The plane behind a 12x12 wall, after 2,000 generations. */
  @State(Scope.Thread)
  public static class OnPlane {
    @Param({"gun", "256x256"})
    public String pattern;

    Camera camera;

    @Setup
    public void start() {
      Board blinkers = new Board(new Size(256, 256), (x, y) -> y % 4 == 1 && x % 4 < 3);
      Board board = pattern.equals("gun") ? Readers.parse("", GUN).cells() : blinkers;
      Seed seed = new Seed("", board, new World(board.size(), Edges.PLANE, Rule.CONWAY));
      camera = new Camera(seed.world().rule(), Camera.opening(seed, WALL));
      IntStream.range(0, 2000).forEach(n -> camera.next());
    }
  }

  /** An LedArray on a virtual clock. */
  @State(Scope.Thread)
  public static class Matrix {
    LedArray leds;

    @Setup
    public void start() throws IOException {
      leds = new VirtualTimer().drive(LedArray.matrix(12, 12)).spi(IdleBus.open()).open();
    }
  }

  /** From the effect to the ioctl, for a minute's frames. */
  @Benchmark
  public void animatedMinute(Matrix matrix) throws InterruptedException {
    matrix.leds.animate(Duration.ofMinutes(1), (x, y, seconds) -> LedArray.hue(x / 12.0 + seconds));
  }

  @Benchmark
  public Shot camera(OnPlane plane) {
    return plane.camera.next();
  }

  /** From the show to the ioctl, 5 ms of show at a time. */
  @Benchmark
  public long frame(Blinkers wall) {
    return wall.loop.draw(wall.now += 5 * MS);
  }

  @Benchmark
  public void generation(Blinkers wall) {
    wall.universe.run(1);
  }

  @Benchmark
  public void generationOf(Torus torus) {
    torus.stepper.run(1);
  }

  @Benchmark
  public Drawing soupSearch() {
    return Soup.search("soup:1", TORUS);
  }

  @Benchmark
  public void generationOfStarWars(StarWars torus) {
    torus.stepper.run(1);
  }

  @Benchmark
  public Drawing soupSearchUnderStarWars() {
    return Soup.search("soup:1", new World(WALL, Edges.WRAP, Rule.parse("Star Wars")));
  }

  public static void main(String[] args) throws Exception {
    new Runner(new OptionsBuilder().addProfiler("gc").shouldFailOnError(true).build()).run();
    for (String pattern : List.of(GLIDER, PERIOD_162)) {
      timeGolly(
          "QuickLife", "B3/S23", pattern.replace('.', 'b').replace('O', 'o').replace('/', '$'));
    }
    timeGolly("Generations", "345/2/4", STAR_WARS_38);
    Soak.run();
  }

  private static void timeGolly(String algorithm, String rule, String runs)
      throws InterruptedException {
    int generations = 500_000;
    String rle = "x = 12, y = 12, rule = " + rule + ":T12,12\n" + runs + "!\n";
    try {
      double micros =
          (gollyNanos(algorithm, rle, generations) - gollyNanos(algorithm, rle, 1))
              / 1e3
              / generations;
      System.out.printf("bgolly, %s, %s: %.3f us a generation%n", rule, runs, micros);
    } catch (IOException e) {
      System.out.println("bgolly, from Debian's golly package, did not run: " + e.getMessage());
    }
  }

  private static long gollyNanos(String algorithm, String rle, int generations)
      throws IOException, InterruptedException {
    Path file = Files.createTempFile("pattern", ".rle");
    try {
      Files.writeString(file, rle);
      long start = System.nanoTime();
      Process golly =
          new ProcessBuilder(
                  "bgolly",
                  "-a",
                  algorithm,
                  "-q",
                  "-q",
                  "-m",
                  String.valueOf(generations),
                  file.toString())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (golly.waitFor() != 0) {
        throw new IOException("exit status " + golly.exitValue());
      }
      return System.nanoTime() - start;
    } finally {
      Files.delete(file);
    }
  }
}
