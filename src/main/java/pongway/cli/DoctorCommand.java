package pongway.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.Key;
import pongway.control.Buttons;
import pongway.io.BadInputException;
import pongway.io.Places;
import pongway.io.Text;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.output.OutputSettings;
import pongway.output.Ws281xStrip;
import pongway.pi.BootPlan;
import pongway.pi.GpioButtons;
import pongway.pi.Machine;
import pongway.pi.PiModel;
import pongway.seed.Drawing;
import pongway.seed.Placement;
import pongway.seed.SeedFolder;
import pongway.seed.SeedIndex;
import pongway.seed.Soup;
import pongway.show.Entry;

@CommandLine.Command(description = "Says what is wrong, and how to mend it. Changes nothing.")
final class DoctorCommand extends MachineCommand {
  private int faults;

  @Override
  public Integer call() {
    Config config = checkConfig();
    checkSeeds(config);
    checkHardware(config);
    checkButtons(config);
    checkPower(config);
    out()
        .println(
            faults == 0
                ? "\n"
                    + "All is well. If the wall is still dark, check the wiring with pongway"
                    + " test-pattern."
                : "\n" + faults + " to fix.");
    return faults == 0 ? 0 : Main.FAILURE;
  }

  private void ok(String finding) {
    out().println("ok   " + Text.printable(finding));
  }

  private void fault(String finding) {
    faults++;
    out().println("FIX  " + Text.printable(finding));
  }

  /** Runs a check that throws, and returns whether it passed. */
  private boolean passes(Runnable check) {
    try {
      check.run();
      return true;
    } catch (BadInputException e) {
      fault(e.getMessage());
      return false;
    }
  }

  private Config checkConfig() {
    ConfigFile file = configFile();
    Map<Key, Object> flags = flags();
    List<String> bad = new ArrayList<>();
    Config config = file.salvage(fault -> bad.add(fault.getMessage())).with(flags);
    if (passes(() -> file.read(flags))) {
      ok("Config: " + file.describe());
    }
    bad.stream().skip(1).forEach(this::fault);
    config.nightProblem().ifPresent(this::fault);
    if (!config.isTrue(Key.SHOW_ON) || config.light().brightness() == 0) {
      fault(
          "The wall is switched off. Run pongway config set "
              + (config.isTrue(Key.SHOW_ON) ? "light.brightness 30" : "show.on true"));
    }
    config.backgroundImages().forEach(image -> passes(() -> config.readBackdrop(image)));
    return config;
  }

  private void checkSeeds(Config config) {
    int before = faults;
    config.seedFolderProblem().ifPresent(this::fault);
    // The edges may clash with the rule, which has been reported.
    Placement placement = config.with(Map.of(Key.BOARD_RULE, "Life")).placement(Set.of());
    SeedFolder folder = config.seedFolder();
    passes(
        () -> {
          SeedIndex index = folder.index();
          index
              .files()
              .forEach(
                  file ->
                      passes(() -> placement.asWritten(file.name(), Drawing.read(file.path()))));
          config
              .everyEntry()
              .map(Entry::seed)
              .distinct()
              .filter(entry -> !Soup.isSoup(entry))
              .forEach(entry -> passes(() -> index.get(entry)));
        });
    if (folder.exists() && Places.same(config.file(), serviceConfig())) {
      passes(
          () ->
              checkServiceMayRead(
                  Stream.concat(Stream.of(config.file(), folder.path()), folder.files().stream())));
    }
    if (faults == before) {
      ok(
          "Seeds: "
              + folder.files().size()
              + (folder.exists() ? " in " + folder.path() : " built in")
              + ", and all can be played");
    }
  }

  private void checkServiceMayRead(Stream<Path> files) {
    List<Path> hidden = files.filter(file -> !machine().mayRead("pongway", file)).toList();
    if (!hidden.isEmpty()) {
      fault(
          "The service's user, pongway, can't read "
              + hidden.get(0)
              + (hidden.size() > 1 ? " and " + (hidden.size() - 1) + " more" : "")
              + ". Run sudo chown -R pongway: "
              + serviceConfig().getParent());
    }
  }

  private void checkHardware(Config config) {
    OutputSettings output = config.output();
    rootProblem().ifPresentOrElse(this::fault, () -> ok("Board: " + board()));
    Path device = machine().at(output.spiDevice());
    switch (output.kind()) {
      case DDP ->
          ok("Output: DDP to " + output.ddpAddress() + ", which needs nothing of this computer");
      case TERMINAL ->
          ok("Output: the terminal. For the LEDs, run pongway config set output.kind spi");
      case WS281X -> {
        checkWs281x(machine().model());
        passes(() -> checkBoot(plans(config)));
      }
      case AUTO, SPI -> {
        if (machine().models().isEmpty()
            && output.kind() == OutputSettings.Kind.AUTO
            && !Files.exists(device)) {
          ok("Output: the terminal, since there is no " + output.spiDevice());
          return;
        }
        passes(() -> checkBoot(plans(config)));
        spiProblems(config).forEach(this::fault);
        if (machine().missingClockLines().isEmpty()) {
          machine().clockProblem().ifPresent(this::fault);
        }
        if (!machine().isCard() && machine().spiTaken(output.spiDevice()).isEmpty()) {
          checkSpi(device, frameBytes(config));
        }
      }
    }
  }

  private void checkBoot(List<BootPlan> plans) {
    String setup =
        "Run sudo pongway setup"
            + (machine().isCard() ? " --root " + machine().root() : "")
            + ", or add ";
    Set<String> findings = new LinkedHashSet<>();
    for (BootPlan plan : plans) {
      for (String line : plan.configLines()) {
        boolean clock = line.startsWith("core");
        String effect =
            clock
                ? "The core clock is not pinned, so the wall would flash white"
                : line.contains("spi") ? "SPI is off" : "Onboard audio clashes with the PWM pin";
        String place =
            clock
                ? " under [" + plan.model().filters().get(0) + "] in "
                : " above the first dtoverlay in ";
        findings.add(
            effect
                + ". "
                + setup
                + line
                + place
                + machine().bootFile("config.txt")
                + ", and reboot");
      }
      plan.bufsiz()
          .ifPresent(
              word ->
                  findings.add(
                      "The chain is too long for one transfer. "
                          + setup
                          + word
                          + " to "
                          + machine().bootFile("cmdline.txt")
                          + ", and reboot"));
    }
    findings.forEach(this::fault);
    if (findings.isEmpty() && !plans.isEmpty()) {
      ok("Boot files: they have all that this board and chain need");
    }
  }

  private void checkButtons(Config config) {
    for (Key button : Buttons.KEYS) {
      if (config.get(button) != null && !machine().isCard()) {
        GpioButtons.fault(machine(), config.integer(button))
            .ifPresentOrElse(
                problem -> fault(button + ": " + problem),
                () -> ok(button + ": GPIO " + config.get(button) + " can be used"));
      }
    }
  }

  private void checkSpi(Path device, int frameBytes) {
    if (!Files.exists(device)) {
      fault(device + " does not exist. Once SPI is on it comes with the next boot: sudo reboot");
      return;
    }
    machine()
        .bufsiz()
        .ifPresent(
            bufsiz -> {
              if (bufsiz < Machine.bufsizFor(frameBytes)) {
                fault(
                    "The running kernel's spidev.bufsiz is "
                        + bufsiz
                        + " and a frame needs "
                        + Machine.bufsizFor(frameBytes)
                        + ". Run sudo pongway setup, and reboot");
              } else {
                ok("spidev.bufsiz: " + bufsiz + ", for frames of " + frameBytes + " bytes");
              }
            });
    List<String> groups = missingGroups();
    if (!groups.isEmpty()) {
      fault(
          owner()
              + " lacks permissions. Run sudo usermod -aG "
              + String.join(",", groups)
              + " "
              + owner()
              + " and log in again");
    } else if (!groupMayWrite(device)) {
      fault(
          "The spi group may not use "
              + device
              + ". Run sudo chgrp spi "
              + device
              + " && sudo chmod 660 "
              + device);
    } else if (!Files.isWritable(device)) {
      fault("This login may not use " + device + " yet. Log out and in again");
    } else {
      ok("Permissions: " + owner() + " may use " + device);
    }
  }

  private static boolean groupMayWrite(Path device) {
    try {
      return Files.getPosixFilePermissions(device).contains(PosixFilePermission.GROUP_WRITE);
    } catch (IOException e) {
      return false;
    }
  }

  private void checkWs281x(Optional<PiModel> model) {
    boolean bundledWorks =
        System.getProperty("os.arch", "").equals("arm")
            && machine().revision().filter(Ws281xStrip::bundledLibraryKnows).isPresent();
    boolean ownWorks =
        System.getenv(Ws281xStrip.LIBRARY_VARIABLE) != null
            && model.filter(PiModel::hasWs281xHardware).isPresent();
    if (machine().isCard()) {
      ok(
          "Output: ws281x. Run pongway doctor on the Pi, to see whether the library knows its"
              + " board");
    } else if (bundledWorks || ownWorks) {
      ok("Output: ws281x, which must be run as root");
    } else {
      fault(
          "The bundled ws281x library needs 32-bit Java and an early revision of the Pi 2 or 3B"
              + machine().revision().map(code -> " (this is " + code + ")").orElse("")
              + "; a newer one, named in "
              + Ws281xStrip.LIBRARY_VARIABLE
              + ", reaches the Pi 4. "
              + Ws281xStrip.USE_SPI);
    }
  }

  private void checkPower(Config config) {
    if (config.output().kind() == OutputSettings.Kind.DDP) {
      return;
    }
    int pixels = config.chainLength();
    int limit = config.light().maxMilliamps();
    int channels = config.wiring().colorOrder().channels();
    long allWhite = 3L * 255 * new Fixture(config.size(), config.wiring()).balls().length;
    int brightest = Light.milliamps(pixels, allWhite * config.light().brightness() / 100);
    if (limit >= Light.milliamps(pixels, 0)) {
      ok(
          "Power: the limit is "
              + limit
              + " mA, and the brightest picture at this brightness would draw "
              + brightest
              + " mA"
              + (brightest > limit ? ", so crowded boards may be dimmed" : "")
              + ". Fuse and wire must bear "
              + Light.milliamps(pixels, 255L * channels * pixels)
              + " mA");
    }
  }
}
