package pongway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.nextDdpData;
import static pongway.Fixtures.write;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.life.Board;
import pongway.life.Size;

class CommandsTest {
  @TempDir Path folder;
  private Path config;

  @BeforeEach
  void configure() {
    write(folder.resolve("seeds/blinker.rle"), "3o!");
    write(folder.resolve("seeds/bad.txt"), "{{0,1},\n{2,0}}");
    config =
        write(
            folder.resolve("pongway.toml"),
            "# Mine\noutput.kind = 'spi'\nspi.device = 'no-device'\nweb.enabled = false\n");
  }

  private Outcome pongway(String words) {
    return Outcome.of(
        Stream.concat(Stream.of(words.split(" ")), Stream.of("--config", config)).toArray());
  }

  @Test
  void inspectPrintsRleOnGollysGridOrElseAllOfThePlane() {
    assertThat(pongway("inspect blinker --rle --size 5x3 --edges dead --at 1").out())
        .isEqualTo("x = 5, y = 3, rule = B3/S23:P5,3\n2bo$2bo$2bo!\n");
    assertThat(pongway("inspect blinker --rle --size 2x2 --at 1").out())
        .isEqualTo("#C edges: plane\nx = 1, y = 3, rule = B3/S23\no$o$o!\n");
  }

  @Test
  void inspectGivesALineOfJsonForEachGoodSeedAndReportsTheBad() {
    Outcome outcome = pongway("inspect bad blinker --json --size 3x3 --edges dead --at 999999");
    assertThat(outcome.out().replace('"', '\''))
        .isEqualTo(
            "{'name':'blinker','format':'rle','rule':'B3/S23','pattern':['OOO'],'board':['.O.','.O.','.O.'],'fate':{'kind':'oscillator','settles_at':0,'period':2},'plays':{'edges':'dead','fate':{'kind':'oscillator','settles_at':0,'period':2}}}\n");
    assertThat(outcome.err()).hasLineCount(1).contains("bad.txt:2: ");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void printWritesBlanksAndXAndThenTheFate() {
    assertThat(pongway("print blinker --size 3x3 --edges dead --generations 1").out().lines())
        .containsExactly(
            "Generation 0",
            "   ",
            "xxx",
            "   ",
            "Generation 1",
            " x ",
            " x ",
            " x ",
            "blinker oscillates with period 2 from generation 0.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"oscillators", "collision"})
  void theClassicFilesPlayAHundredRounds(String name) throws IOException {
    Path file = Path.of("seeds/classic/" + name + ".txt");
    List<String> lines = pongway("print --size 79x24 --edges dead " + file).out().lines().toList();
    assertThat(lines).hasSize(101 * 25 + 1);
    assertThat(lines.subList(1, 25)).isEqualTo(Files.readAllLines(file));
  }

  @Test
  void renderWritesAGifOfLitBalls() throws IOException {
    Path gif = folder.resolve("a.gif");
    assertThat(pongway("render blinker --size 5x5 --ball 10 -o " + gif).status()).isZero();
    try (var in = ImageIO.createImageInputStream(gif.toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isGreaterThan(20);
      BufferedImage first = reader.read(0);
      assertThat(new Size(first.getWidth(), first.getHeight())).isEqualTo(new Size(50, 50));
      assertThat(
              new Board(
                  new Size(5, 5),
                  (x, y) -> (first.getRGB(10 * x + 5, 10 * y + 5) & 0xFF0000) > 0xC00000))
          .hasToString("...../..O../..O../..O../.....");
    }
  }

  @Test
  void renderWithNoSeedDrawsThePlaylistEvenAtNight() throws IOException {
    write(
        config,
        """
        fade.mode = 'off'
        night = {from = '00:00', to = '24:00'}
        looks = {r.alive = 'red', b.alive = 'blue'}
        show.playlist = [{seed = 'blinker', look = 'r', generations = 2}, {seed = 'blinker', look = 'b'}]
        """);
    Path gif = folder.resolve("show.gif");
    assertThat(
            pongway("render --generations 4 --size 3x3 --edges dead --ball 10 -o " + gif).status())
        .isZero();
    try (var in = ImageIO.createImageInputStream(gif.toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo(5);
      assertThat(reader.read(0).getRGB(15, 15) >> 16 & 0xFF).isGreaterThan(200);
      BufferedImage changed = reader.read(3);
      assertThat(changed.getRGB(changed.getWidth() / 2, changed.getHeight() / 2) & 0xFF)
          .isGreaterThan(200);
    }
  }

  @Test
  void configSetChangesOneKeyAndConfigShowsIt() {
    assertThat(pongway("config set show.playlist blinker,soup").status()).isZero();
    assertThat(pongway("config set web.password hunter2").out()).doesNotContain("hunter2");
    assertThat(config).content().startsWith("# Mine\n").contains("hunter2");
    assertThat(pongway("config").out())
        .contains(config.toString(), "playlist = [\"blinker\", \"soup\"]")
        .doesNotContain("hunter2");
  }

  @ParameterizedTest
  @CsvSource({
    "dance, Unmatched",
    "print, SEED",
    "print none, try bad",
    "print blinker --size 0x3, from 1 to 256",
    "print blinker --size 12, such as 12x12",
    "print blinker --edges round, one of wrap",
    "inspect blinker --at -1, --at",
    "inspect blinker --json --rle, choose one",
    "run --seed bad, bad.txt:2",
    "run --seed soup:x, soup:NUMBER",
    "run --output wall, one of auto",
    "config set fade.mod off, did you mean fade.mode",
    "config set light.brightness 101, 0 to 100"
  })
  void wrongUsageIsStatus2WithAdviceAndNoStackTrace(String words, String advice) {
    Outcome outcome = pongway(words);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(advice).doesNotContain("\tat ");
  }

  @Test
  void runChecksThePictureOfEveryLookAtTheStart() throws IOException {
    write(config, Files.readString(config) + "looks.sea.background_image = 'waves.png'\n");
    Outcome outcome = pongway("run");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("waves.png");
  }

  @Test
  void blankGetsPastABrokenConfigToTheWall() throws IOException {
    try (DatagramSocket receiver = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      write(
          config,
          "output.kind = 'ddp'\nddp.address = '127.0.0.1:"
              + receiver.getLocalPort()
              + "'\nfade.mode = oops");
      Outcome outcome = pongway("blank");
      assertThat(outcome.err()).contains("pongway.toml:3", "Blanking anyway");
      assertThat(nextDdpData(receiver)).isEqualTo("000000".repeat(144));
    }
  }

  @Test
  void aMissingDeviceIsStatus1() {
    assertThat(pongway("blank"))
        .matches(
            outcome -> outcome.status() == 1 && outcome.err().contains("no-device does not exist"));
  }

  @Test
  void theManPageAndTheCompletionKnowEveryCommandAndOption() throws IOException {
    List<String> commands =
        Pattern.compile("(?m)^  ([a-z-]+)  ")
            .matcher(Outcome.of("--help").out())
            .results()
            .map(each -> each.group(1))
            .toList();
    List<String> words = new ArrayList<>(commands);
    commands.forEach(
        command ->
            Pattern.compile("--[a-z-]+")
                .matcher(Outcome.of(command, "--help").out())
                .results()
                .forEach(each -> words.add(each.group())));
    assertThat(words).contains("test-pattern", "--delay-ms");
    assertThat(Files.readString(Path.of("systemd/pongway.1")).replace("\\-", "-")).contains(words);
    assertThat(Path.of("systemd/pongway.bash")).content().contains(words);
  }

  @Test
  void aSwitchMayComeBeforeTheCommand() {
    assertThat(Outcome.of("--json", "inspect", "glider").out()).startsWith("{\"name\":\"glider\"");
    assertThat(Outcome.of("--rle", "inspect", "glider").out()).contains("rule = B3/S23");
  }
}
