package pongway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.MAXFIELD;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pongway.Log;
import pongway.output.OutputKind;
import pongway.output.OutputSettings;
import pongway.output.Ws281xStrip;
import pongway.pi.SpiRates;
import pongway.pi.boot.CoreClock;
import pongway.pi.boot.Finding;
import pongway.pi.boot.Machine;

/** Each test makes a folder that stands for a Pi. */
class SetupAndDoctorTest {
  private static final String STOCK =
      "dtparam=audio=on;dtoverlay=vc4-kms-v3d;[cm4];otg_mode=1;[all];";

  @RegisterExtension final Log log = new Log();
  @TempDir Path root;
  private Path config;
  private Path boot;
  private Path cmdline;

  private void pi(String model, String configTxt) throws IOException {
    write(root.resolve("proc/device-tree/model"), "Raspberry Pi " + model + "\0");
    write(root.resolve("sys/module/spidev/parameters/bufsiz"), "4096\n");
    write(root.resolve("etc/group"), "spi:x:999:max\ngpio:x:997:max\n");
    Files.setPosixFilePermissions(
        write(root.resolve("dev/spidev0.0"), ""), PosixFilePermissions.fromString("rw-rw----"));
    boot = write(root.resolve("boot/firmware/config.txt"), configTxt.replace(';', '\n'));
    cmdline = write(root.resolve("boot/firmware/cmdline.txt"), "console=tty1 rootwait\n");
    config = write(root.resolve("etc/pongway/pongway.toml"), "output.kind = 'spi'\n");
  }

  private Outcome doctor(String user) {
    return Outcome.of("doctor", "--root", root, "--config", config, "--user", user);
  }

  private List<String> faults() {
    return doctor("max").out().lines().filter(line -> line.startsWith("FIX")).toList();
  }

  private Outcome setup() {
    return Outcome.of("setup", "--yes", "--root", root, "--config", config, "--user", "max");
  }

  @Test
  void aCardWithoutThePackageNeverOpensThisComputersPage() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    Files.delete(config);
    assertThat(Outcome.of("setup", "--root", root, "--user", "max").out())
        .contains("once the package is installed")
        .doesNotContain("Let your phone");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Zero 2 W Rev 1.0      | #dtparam=spi=on | dtparam=spi=on core_freq=250
          Zero 2 W Rev 1.0      | dtparam=spi=on;[pi3];core_freq=250 | core_freq=250
          Zero 2 W Rev 1.0      | dtparam=spi=on;[pi02];core_freq=250 | ''
          3 Model B Plus Rev 1.3 | dtparam=i2c_arm=on,spi=on;[pi4];core_freq=250 | core_freq=250
          3 Model B Rev 1.2     | dtparam=spi=on;core_freq=250;core_freq=400 | core_freq=250
          4 Model B Rev 1.4     | [pi4];dtparam=spi=on;core_freq=500;[pi5];core_freq_min=500 | core_freq=500
          4 Model B Rev 1.4     | [cm4];dtparam=spi=on;[none] | dtparam=spi=on core_freq=500
          3 Model B Rev 1.2     | dtparam=spi=on;core_freq=400;core_freq_min=400 | ''
          4 Model B Rev 1.4     | dtparam=spi=on;core_freq=550;force_turbo=1 | ''
          3 Model B Rev 1.2     | dtparam=spi=on;core_freq=40;core_freq_min=40 | core_freq=250
          3 Model B Rev 1.2     | dtparam=spi=on;core_freq=250;core_freq_min=100 | core_freq=250
          Zero W Rev 1.1        | dtparam=spi=on;[pi02];core_freq=250 | core_freq=250
          Zero Rev 1.3          | dtparam=spi=on;[pi0w];core_freq=250 | core_freq=250
          Zero W Rev 1.1        | dtparam=spi=on;[pi0w];core_freq=250 | ''
          5 Model B Rev 1.0     | dtoverlay=spi0-1cs | ''
          Compute Module 0 Rev 1.0 | dtparam=spi=on | core_freq=250
          5 Model B Rev 1.0     | dtparam=spi=on;dtparam=spi=off | dtparam=spi=on
          5 Model B Rev 1.0     | [pi4];arm_boost=1;[all];dtparam=spi=on | ''
          """)
  void setupAddsWhatDoctorFindsMissingAndASecondRunChangesNothing(
      String model, String configTxt, String missing) throws IOException {
    pi(model, configTxt);
    if (missing.contains("spi=on")) {
      Files.delete(root.resolve("dev/spidev0.0"));
    }
    String before = Files.readString(boot);
    List<String> lines = missing.isEmpty() ? List.of() : List.of(missing.split(" "));
    assertThat(
            faults().stream()
                .filter(fault -> !fault.contains("does not exist"))
                .map(fault -> fault.replaceAll(".*or add (\\S+).*", "$1")))
        .containsExactlyElementsOf(lines);
    assertThat(doctor("max").status()).isEqualTo(lines.isEmpty() ? 0 : 1);
    assertThat(boot).hasContent(before);

    assertThat(setup().status()).isZero();
    String after = Files.readString(boot);
    assertThat(after).startsWith(before);
    assertThat(after.substring(before.length()).lines().filter(line -> line.contains("=")))
        .filteredOn(line -> !line.startsWith("core_freq_min"))
        .containsExactlyElementsOf(lines);
    assertThat(lines.isEmpty() ? boot : boot.resolveSibling("config.txt.before-pongway"))
        .hasContent(before);
    assertThat(faults()).allMatch(fault -> fault.endsWith("the next boot: sudo reboot"));

    assertThat(setup().out()).contains("set up already");
    assertThat(config).content().doesNotContain("listen");
    assertThat(boot).hasContent(after);
  }

  static IntStream seeds() {
    return IntStream.range(0, 100);
  }

  /** Draws from the choices, which have spaces between them, and joins the draws with a ";". */
  private static String draw(Random random, int count, String choices) {
    List<String> all = List.of(choices.split("\\s+"));
    return random.ints(count, 0, all.size()).mapToObj(all::get).collect(Collectors.joining(";"));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whateverDoctorSendsToSetupSetupMends(long seed) throws IOException {
    Random random = new Random(seed * 7919);
    String lines =
        """
        [all] [none] [pi0] [pi02] [pi3] [pi4] dtparam=spi=on dtparam=spi=off dtparam=audio=on
        dtoverlay=vc4-kms-v3d dtoverlay=spi0-1cs force_turbo=1 core_freq=40 core_freq=250
        core_freq=500 core_freq_min=100 core_freq_min=500 core_freq=200;core_freq_min=200
        """;
    String words =
        "quiet spidev.bufsiz=64 spidev.bufsiz=16384 spidev.bufsiz=x quiet,spidev.bufsiz=16384";
    pi(draw(random, 1, "Zero 3 4 5"), draw(random, random.nextInt(9), lines));
    write(cmdline, draw(random, random.nextInt(4), words).replace(';', ' '));
    String kind = draw(random, 1, "spi spi auto ws281x");
    write(config, "output.kind = '%s'\nboard.width = %s".formatted(kind, draw(random, 1, "12 24")));
    if (random.nextInt(3) == 0) {
      Files.delete(root.resolve("proc/device-tree/model"));
    }
    boolean sent = doctor("max").out().contains("pongway setup");
    assertThat(setup().out()).contains(sent ? "Done." : "set up already");
    assertThat(doctor("max").out()).doesNotContain("pongway setup");
  }

  @Test
  void aLongChainGetsItsBufferOnTheOneLine() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(cmdline, "spidev.bufsiz=5000 quiet,spidev.bufsiz=16384\n");
    write(config, "output.kind = 'spi'\nboard = { width = 16, height = 16 }");
    assertThat(faults()).hasSize(2).allMatch(fault -> fault.contains("spidev.bufsiz"));
    setup();
    assertThat(Files.readString(cmdline).stripLeading())
        .isEqualTo("quiet,spidev.bufsiz=16384 spidev.bufsiz=8192\n");
  }

  @Test
  void doctorListsEveryFaultInTheConfigAndTheSeeds() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(config, "fade.mode = 'x'\nlight.brightnes = 1\nshow.playlist = ['none']");
    write(config.resolveSibling("seeds/big.rle"), "300o!");
    assertThat(faults())
        .hasSize(4)
        .asString()
        .contains("pongway.toml:1", "pongway.toml:2", "big.rle", "\"none\"");
  }

  @Test
  void doctorNoticesABackupThatWasUnpackedIntoASubfolder() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    Path stray = write(config.resolveSibling("Max's wall/pongway.toml"), "");
    assertThat(doctor("max").out())
        .contains("cp -rT '%1$s/Max'\\''s wall' '%1$s'".formatted(config.getParent()), "chown")
        .doesNotContain("All is well");
    Files.delete(stray);
    assertThat(doctor("max").out()).contains("All is well");
  }

  @Test
  void doctorChecksGroupsTheDeviceAndThePowerBudget() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    assertThat(doctor("eve").out()).contains("sudo usermod -aG spi,gpio eve");
    write(config, "output.kind = 'spi'\nlight.max_milliamps = 100");
    Files.delete(root.resolve("dev/spidev0.0"));
    assertThat(faults()).hasSize(2).asString().contains("145 mA", "sudo reboot");
  }

  @Test
  void setupRefusesAComputerThatIsNoPi() throws IOException {
    pi("", "");
    write(root.resolve("proc/device-tree/model"), "Some other board");
    assertThat(setup().err()).contains("not a Raspberry Pi");
    assertThat(boot).isEmptyFile();
  }

  @Test
  void theServiceLeavesTheWallDarkWhileTheClockMayWander() throws IOException {
    pi("4 Model B Rev 1.4", "dtparam=spi=on");
    OutputSettings settings =
        new OutputSettings(OutputKind.SPI, MAXFIELD, root.resolve("dev/spidev0.0"), 18, 10, "", 60);
    assertThatThrownBy(() -> settings.openWall(WALL, new Machine(root), true))
        .hasMessageContaining("core_freq=500 and core_freq_min=500");
  }

  @Test
  void theBufferAndTheFuseFollowTheFixture() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(config, "output.kind = 'spi'\nwiring = { color_order = 'GRBW', skip = 1 }");
    assertThat(doctor("max").out()).contains("a frame needs 9728", "bear 23328 mA");
    setup();
    assertThat(cmdline).content().contains("spidev.bufsiz=16384");
  }

  @Test
  void aCardGetsTheLinesOfEveryModelUnderTheirFilters() throws IOException {
    pi("", STOCK);
    Files.delete(root.resolve("proc/device-tree/model"));
    Files.delete(root.resolve("dev/spidev0.0"));
    assertThat(faults()).hasSize(5).first().asString().contains("SPI is off", "--root");
    assertThat(Outcome.of("setup", "--yes", "--root", root, "--user", "max").status()).isZero();
    assertThat(Files.readString(boot).replace('\n', ';'))
        .endsWith(
            "[all];dtoverlay=;dtparam=spi=on;[pi0];core_freq=250;core_freq_min=250;[pi3];core_freq=250;core_freq_min=250;[pi02];core_freq=250;core_freq_min=250;[pi4];core_freq=500;core_freq_min=500;[all];");
    assertThat(faults()).isEmpty();
    Files.delete(boot);
    assertThat(faults()).first().asString().contains("no config.txt");
  }

  @Test
  void audioIsTurnedOffOutsideTheVideoOverlay() throws IOException {
    pi("3 Model B Rev 1.2", STOCK + "dtparam=audio=off;");
    write(config, "output.kind = 'ws281x'");
    assertThat(faults()).anyMatch(fault -> fault.contains("Onboard audio"));
    setup();
    assertThat(boot).content().endsWith("[all]\ndtoverlay=\ndtparam=audio=off\n");
    assertThat(faults()).noneMatch(fault -> fault.contains("Onboard audio"));
  }

  @Test
  void theClockIsJudgedByWhatThisBootStartedWith() throws IOException {
    pi("4 Model B Rev 1.4", "dtparam=spi=on");
    CoreClock clock = new CoreClock(new Machine(root));
    write(root.resolve("proc/stat"), "cpu 1\nbtime 1000\n");
    setup();
    assertThat(clock.problem().orElseThrow().text()).endsWith("sudo reboot");
    Path copy = write(root.resolve("run/pongway-boot/config.txt"), "dtparam=spi=on");
    assertThat(faults()).singleElement().asString().endsWith("sudo reboot");
    write(copy, Files.readString(boot));
    write(boot, "dtparam=spi=on");
    assertThat(clock.problem()).isEmpty();
  }

  @Test
  void aBufferThatOnlyTheUnroundedFrameFitsIsTooSmall() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(cmdline, "spidev.bufsiz=6648");
    write(root.resolve("sys/module/spidev/parameters/bufsiz"), "6648");
    write(config, "output.kind = 'spi'\nboard = { width = 16, height = 16 }");
    assertThat(faults()).hasSize(2).last().asString().contains("needs 6656");
  }

  @Test
  void aChainThatTheDriverWouldSplitIsRefused() throws IOException {
    pi("4 Model B Rev 1.4", "");
    write(
        config,
"""
output.kind = 'spi'
board = { width = 53, height = 53 }
light.max_milliamps = 9000\
""");
    assertThat(doctor("max").out()).contains("splits a transfer").doesNotContain("pongway setup");
    assertThat(setup().err()).contains("splits a transfer");
    assertThat(boot).isEmptyFile();
  }

  @Test
  void aDisplayThatHoldsTheBusIsNamed() throws IOException {
    pi("5 Model B Rev 1.0", STOCK + "dtparam=spi=on;dtoverlay=pitft28-resistive,rotate=90");
    Files.delete(root.resolve("dev/spidev0.0"));
    assertThat(faults())
        .singleElement()
        .asString()
        .contains("dtoverlay=pitft28-resistive holds the SPI bus");
  }

  @Test
  void doctorSeesASeedThatTheServiceCannotReadAndAButtonThatCannotWork() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(config, "output.kind = 'spi'\nbuttons.next = 27");
    Files.setPosixFilePermissions(
        write(config.resolveSibling("seeds/mine.rle"), "3o!"),
        PosixFilePermissions.fromString("rw-------"));
    assertThat(faults())
        .hasSize(2)
        .asString()
        .contains("can't read " + config.resolveSibling("seeds/mine.rle"), "buttons.next: GPIO 27");
  }

  @ParameterizedTest
  @CsvSource({"a02082, true", "2a22082, true", "a32082, true", "a22083, false", "a020d3, false"})
  void theBundledLibraryKnowsOnlySomeRevisions(String revision, boolean known) {
    assertThat(Ws281xStrip.bundledLibraryKnows(revision)).isEqualTo(known);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dtoverlay=spi1-2cs;dtoverlay=mcp251xfd,spi1-0,interrupt=22 | ''
          dtoverlay=mipi-dbi-spi;dtparam=spi1-0 | ''
          dtoverlay=enc28j60-spi2;dtoverlay=hd44780-i2c-lcd;dtoverlay=ssd1306 | ''
          dtoverlay=vc4-kms-dsi-waveshare-panel,7_0_inchC | ''
          dtoverlay=spi0-1cs;dtoverlay=w1-gpio,gpiopin=7 | ''
          dtoverlay=w1-gpio;dtoverlay=;dtparam=gpiopin=7 | ''
          dtoverlay=uart0,pin_func=7;dtoverlay=uart3;dtoverlay=gpio-key,keycode=8 | ''
          [pi3];dtoverlay=w5500 | ''
          dtoverlay=w1-gpio;dtparam=gpiopin=7 | w1-gpio takes GPIO 7
          dtoverlay=spi0-1cs;dtoverlay=gpio-ir:gpio_pin=8 | gpio-ir takes GPIO 8
          dtoverlay=spi0-2cs,cs1_pin=25;dtoverlay=gpio-led,gpio=25 | gpio-led takes GPIO 25
          dtoverlay=hd44780-lcd,pin_d4=10,pin_rs=9,display_width=8 | lcd takes GPIO 9, 10, which
          dtoverlay=uart4 | uart4 takes GPIO 8, 9
          dtoverlay=i2c5,pins_10_11 | i2c5 takes GPIO 10, 11
          dtoverlay=vc4-kms-dpi-hyperpixel4 | hyperpixel4 takes GPIO 7, 8, 9, 10, 11
          dtoverlay=mcp2515-can1,interrupt=24 | mcp2515-can1 holds the SPI bus
          dtoverlay=mcp3008,spi0-1-present | mcp3008 holds the SPI bus
          include extra.txt | tpm-slb9670 holds the SPI bus
          """)
  void anOverlayInTheWayIsAWarningInSetupAndAFaultInDoctor(String lines, String finding)
      throws IOException {
    pi("4 Model B Rev 1.4", lines);
    write(boot.resolveSibling("extra.txt"), "dtoverlay=tpm-slb9670");
    Files.delete(root.resolve("dev/spidev0.0"));
    Outcome setup = setup();
    assertThat(setup.status()).isZero();
    assertThat(setup.out()).contains(finding);
    assertThat(setup.out().contains("Warning")).isEqualTo(!finding.isEmpty());
    assertThat(faults())
        .singleElement()
        .asString()
        .contains(finding.isEmpty() ? "does not exist" : finding);
  }

  @ParameterizedTest
  @CsvSource({"9, WARN", "10, FIX"})
  void onceSpiHasStartedOnlyATakenDataPinIsAFault(int pin, String mark) throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on;dtoverlay=hd44780-lcd,pin_d4=" + pin);
    assertThat(doctor("max").out()).containsPattern(mark + " .*lcd takes GPIO " + pin);
  }

  @Test
  void aSecondDeviceThatOnlyTheKernelKnowsIsAFault() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(root.resolve("sys/bus/spi/devices/spi0.0/modalias"), "spi:spidev\n");
    write(root.resolve("sys/bus/spi/devices/spi0.1/modalias"), "spi:mcp2515\n");
    assertThat(faults()).singleElement().asString().contains("mcp2515");
  }

  @ParameterizedTest
  @CsvSource({
    "4 Model B Rev 1.4, core_freq_fixed=1, until the Pi throttles",
    "3 Model B Rev 1.2, force_turbo=1, until the Pi throttles",
    "2 Model B Rev 1.1, arm_freq=900, no clock lines are known"
  })
  void aWarningLeavesTheStatusAtZeroAndTheWallLit(String model, String line, String warning)
      throws IOException {
    pi(model, "dtparam=spi=on;" + line);
    assertThat(doctor("max").status()).isZero();
    assertThat(doctor("max").out())
        .containsPattern("WARN .*" + warning)
        .doesNotContain("All is well");
    assertThat(new CoreClock(new Machine(root)).problem()).isEmpty();
  }

  @Test
  void theRunningKernelOutranksTheFiles() throws IOException {
    pi("5 Model B Rev 1.0", "");
    write(config, "output.kind = 'spi'\nboard = { width = 16, height = 16 }");
    write(root.resolve("sys/module/spidev/parameters/bufsiz"), "16384\n");
    assertThat(doctor("max").out()).contains("All is well");
  }

  @Test
  void aBufferFromModprobeOnlyNeedsTheReboot() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(config, "output.kind = 'spi'\nboard = { width = 16, height = 16 }");
    write(root.resolve("etc/modprobe.d/spi.conf"), "options spidev bufsiz=65536\n");
    assertThat(faults()).singleElement().asString().endsWith("sudo reboot");
    assertThat(setup().out()).contains("set up already");
  }

  @Test
  void doctorReportsASaggingSupplyAndEndsWithABugReport() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(root.resolve("sys/class/hwmon/hwmon2/name"), "rpi_volt\n");
    write(root.resolve("sys/class/hwmon/hwmon2/in0_lcrit_alarm"), "1\n");
    write(root.resolve("etc/os-release"), "PRETTY_NAME=\"Debian 13\"\n");
    write(root.resolve("proc/sys/kernel/osrelease"), "6.12.1\n");
    assertThat(faults()).singleElement().asString().contains("supply is sagging");
    assertThat(doctor("max").out())
        .containsSubsequence("bug report", "pongway", "Pi 5", "Debian 13", "6.12.1", "Java")
        .endsWith("SPI clock: not measured\n");
  }

  @ParameterizedTest
  @CsvSource({
    "6.25, 3, 'core_freq=250', false, 'OK SPI clock: 6.25 MHz when quiet'",
    "3.91, 3, '', false, FAULT .*too slow.*core_freq=250",
    "5.00, 3, 'core_freq=250', false, FAULT .*too slow.*cool",
    "8.33, 3, 'core_freq=250', false, FAULT .*too fast",
    "8.33, 4, 'core_freq=250', false, OK .*8.33 MHz",
    "NaN, 3, 'core_freq=250', false, WARNING .*unknown",
    "6.25, 3, '', false, WARNING .*steady just now",
    "6.25, 3, '', true, FAULT .*service stays dark"
  })
  void aMeasuredRateIsJudgedByThePulsesThatItGives(
      double megahertz, int channels, String line, boolean service, String finding)
      throws IOException {
    pi("3 Model B Rev 1.2", line);
    List<Finding> found =
        new CoreClock(new Machine(root))
            .check(new SpiRates(megahertz * 1e6, 6.25e6), channels, service);
    assertThat(found.stream().map(each -> each.severity() + " " + each.text()))
        .anySatisfy(said -> assertThat(said).containsPattern(finding));
  }
}
