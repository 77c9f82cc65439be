package pongway;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.mockito.Mockito.mock;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.mockito.Answers;
import pongway.config.ConfigFile;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.control.WallState;
import pongway.led.Wiring;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Placement;
import pongway.seed.folder.SeedText;
import pongway.seed.format.Readers;
import pongway.show.Frame;
import pongway.show.animation.Animator;
import pongway.show.animation.LookAhead;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

/** Boards written as text pictures, and other things that many tests need. */
public final class Fixtures {
  public static final Size WALL = new Size(12, 12);
  public static final World TORUS = new World(WALL, Edges.WRAP, Rule.CONWAY);
  public static final Wiring MAXFIELD =
      new Wiring(Wiring.Corner.BOTTOM_RIGHT, Wiring.Direction.ROWS, true, 1, Wiring.ColorOrder.GRB);
  public static final String GLIDER = ".O./..O/OOO";
  public static final String PERIOD_162 = "..OO/...O/O..O/O.O.";
  public static final String PENTADECATHLON = "2bo4bo$2ob4ob2o$2bo4bo!";
  public static final String GUN =
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
  public static final long MS = 1_000_000;

  private Fixtures() {}

  /** Rows of . and O, with / between them. */
  public static Board board(String picture) {
    String[] rows = picture.split("/", -1);
    return new Board(new Size(rows[0].length(), rows.length), (x, y) -> rows[y].charAt(x) == 'O');
  }

  /** The picture as the whole board. */
  public static Seed seed(String picture, Edges edges) {
    Board board = board(picture);
    return new Seed("test", board, new World(board.size(), edges, Rule.CONWAY));
  }

  /** The picture in the middle of a 12x12 board. */
  public static Seed onWall(String picture, Edges edges) {
    return new Placement(new World(WALL, edges, Rule.CONWAY), false, true)
        .asWritten("test", Readers.parse("test", picture.replace('/', '\n')));
  }

  /** A frame that holds one picture. */
  public static Frame picture(Size size, IntUnaryOperator colourOfBall) {
    Frame frame = new Frame(size);
    frame.fill(colourOfBall);
    return frame;
  }

  /** A palette in which survivors look alive, and the dead are black. */
  public static Palette palette(int alive, int born, int dying) {
    return palette(Palette.Scheme.STATES, alive, 0, alive, born, dying, 0, Backdrop.NONE);
  }

  /** A palette with no colours of its own for age, neighbours or rest. */
  public static Palette palette(
      Palette.Scheme scheme,
      int alive,
      int dead,
      int staying,
      int born,
      int dying,
      int stayingDead,
      Backdrop backdrop) {
    return new Palette(
        scheme,
        alive,
        dead,
        staying,
        born,
        dying,
        stayingDead,
        backdrop,
        alive,
        staying,
        dying,
        0,
        null);
  }

  /** A show that is playing a seed, and never leaves it. */
  public static Animator endless(Seed seed, Timing timing, Palette palette) {
    return new Animator(
        Cue.of(seed, seed.board().size(), palette, timing), LookAhead.withoutFates());
  }

  /** Writes a file, and its folders. Each write gets a later time, however fast they come. */
  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      long last = Files.exists(file) ? Files.getLastModifiedTime(file).toMillis() : 0;
      Files.writeString(file, text);
      return Files.setLastModifiedTime(file, FileTime.fromMillis(last + 2000));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A store on a new pongway.toml in the folder. */
  public static ConfigStore store(Path folder, String toml, LongSupplier clock) {
    Path file = write(folder.resolve("pongway.toml"), toml);
    return new ConfigStore(ConfigFile.find(file), Map.of(), null, clock);
  }

  /** A loopback port that was free a moment ago. */
  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** The next datagram, waiting up to 30 s for it. */
  public static byte[] receive(DatagramSocket socket) throws IOException {
    DatagramPacket packet = new DatagramPacket(new byte[2000], 2000);
    socket.setSoTimeout(30_000);
    socket.receive(packet);
    return Arrays.copyOf(packet.getData(), packet.getLength());
  }

  /** The colours in the next DDP packet, in hexadecimal. */
  public static String nextDdpData(DatagramSocket socket) throws IOException {
    byte[] packet = receive(socket);
    return HexFormat.of().formatHex(packet, 10, packet.length);
  }

  /** Retries a check on another program for up to 30 s. */
  public static void eventually(ThrowingRunnable check) {
    await().atMost(Duration.ofSeconds(30)).ignoreExceptions().untilAsserted(check);
  }

  /** Finds a program. Without it the test is skipped, or fails under -Dpongway.noSkips. */
  public static Path program(String name) {
    Optional<Path> found =
        Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":"))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(
        found.isPresent() || Boolean.getBoolean("pongway.noSkips"), name + " is not installed");
    return found.orElseThrow(() -> new AssertionError(name + " is not installed"));
  }

  /** A wall that is lit, or dark for a reason. */
  public static WallState wallState(WallState.Darkness dark) {
    return wallState(dark, 30);
  }

  public static WallState wallState(WallState.Darkness dark, int brightness) {
    return wallState(dark, false, false, brightness);
  }

  private static WallState wallState(
      WallState.Darkness dark, boolean night, boolean woken, int brightness) {
    Animator glider =
        endless(onWall(GLIDER, Edges.WRAP), new Timing(FadeMode.OFF, 100, 0), palette(1, 2, 3));
    glider.frameAt(0);
    return new WallState(
        glider.caption(),
        dark == null,
        Optional.ofNullable(dark),
        night,
        woken,
        brightness,
        WallState.Source.SHOW,
        Optional.empty(),
        Instant.EPOCH.atZone(ZoneOffset.UTC),
        List.of(),
        0);
  }

  /** Lets a change to a seed go ahead whatever its file holds. */
  public static final SeedText.Expected ANY_VERSION =
      new SeedText.Expected(Optional.empty(), Optional.empty());

  /** Controls whose every command has been drawn at once. */
  public static Controls mockControls() {
    return mock(
        Controls.class,
        call ->
            call.getMethod().getReturnType() == CompletableFuture.class
                ? CompletableFuture.completedFuture(null)
                : Answers.RETURNS_DEFAULTS.answer(call));
  }

  /** A wall that is lit during the night hours. */
  public static WallState atNight(boolean woken, int brightness) {
    return wallState(null, true, woken, brightness);
  }
}
