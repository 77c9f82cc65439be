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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Log;
import pongway.output.OutputSettings;
import pongway.output.Ws281xStrip;
import pongway.pi.Machine;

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
          4 Model B Rev 1.4     | [pi4];dtparam=spi=on;core_freq=500;[pi5];core_freq_min=500 | core_freq_min=500
          4 Model B Rev 1.4     | [cm4];dtparam=spi=on;[none] | dtparam=spi=on core_freq=500 core_freq_min=500
          3 Model B Rev 1.2     | dtparam=spi=on;core_freq=400;core_freq_min=400 | ''
          4 Model B Rev 1.4     | dtparam=spi=on;core_freq=550;force_turbo=1 | ''
          3 Model B Rev 1.2     | dtparam=spi=on;core_freq=40;core_freq_min=40 | core_freq=250
          Compute Module 0 Rev 1.0 | dtparam=spi=on | core_freq=250
          5 Model B Rev 1.0     | dtparam=spi=on;dtparam=spi=off | dtparam=spi=on
          5 Model B Rev 1.0     | [pi4];arm_boost=1;[all];dtparam=spi=on | ''
          """)
  void setupAddsWhatDoctorFindsMissingAndASecondRunChangesNothing(
      String model, String configTxt, String missing) throws IOException {
    pi(model, configTxt);
    String before = Files.readString(boot);
    List<String> lines = missing.isEmpty() ? List.of() : List.of(missing.split(" "));
    assertThat(faults().stream().map(fault -> fault.replaceAll(".*or add (\\S+).*", "$1")))
        .containsExactlyElementsOf(lines);
    assertThat(doctor("max").status()).isEqualTo(lines.isEmpty() ? 0 : 1);
    assertThat(boot).hasContent(before);

    assertThat(setup().status()).isZero();
    String after = Files.readString(boot);
    assertThat(after).startsWith(before);
    assertThat(after.substring(before.length()).lines().filter(line -> line.contains("=")))
        .containsExactlyElementsOf(lines);
    assertThat(lines.isEmpty() ? boot : boot.resolveSibling("config.txt.before-pongway"))
        .hasContent(before);
    assertThat(faults()).isEmpty();

    assertThat(setup().out()).contains("set up already");
    assertThat(config).content().doesNotContain("listen");
    assertThat(boot).hasContent(after);
  }

  @Test
  void aLongChainGetsItsBufferOnTheOneLine() throws IOException {
    pi("5 Model B Rev 1.0", "dtparam=spi=on");
    write(cmdline, "spidev.bufsiz=5000 rootwait\n");
    write(config, "output.kind = 'spi'\nboard = { width = 16, height = 16 }");
    assertThat(faults()).hasSize(2).allMatch(fault -> fault.contains("spidev.bufsiz"));
    setup();
    assertThat(Files.readString(cmdline).stripLeading()).isEqualTo("rootwait spidev.bufsiz=8192\n");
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
        new OutputSettings(
            OutputSettings.Kind.SPI, MAXFIELD, root.resolve("dev/spidev0.0"), 18, 10, "");
    assertThatThrownBy(() -> Outputs.openWall(settings, WALL, new Machine(root), true))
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
            "[all];dtoverlay=;dtparam=spi=on;[pi3];core_freq=250;[pi02];core_freq=250;[pi4];core_freq=500;core_freq_min=500;[all];");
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
    Machine machine = new Machine(root);
    write(root.resolve("proc/stat"), "cpu 1\nbtime 1000\n");
    setup();
    assertThat(machine.clockProblem().orElseThrow()).endsWith("sudo reboot");
    Path copy = write(root.resolve("run/pongway-boot/config.txt"), "dtparam=spi=on");
    assertThat(faults()).singleElement().asString().endsWith("sudo reboot");
    write(copy, Files.readString(boot));
    write(boot, "dtparam=spi=on");
    assertThat(machine.clockProblem()).isEmpty();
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
    assertThat(faults()).anyMatch(fault -> fault.contains("splits a transfer"));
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
}
