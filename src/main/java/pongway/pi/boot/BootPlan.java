package pongway.pi.boot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pongway.io.SafeFile;
import pongway.io.Text;
import pongway.pi.SpidevProvider;

/**
 * What a Pi's boot files lack: doctor reports it, and setup writes it. Lines are added at the end,
 * where they outrank any that disagree, so nothing that the owner wrote is removed.
 *
 * @param configLines the lines to add to config.txt
 * @param frameBytes what the SPI buffer must hold, or 0 if the LEDs don't use SPI
 */
public record BootPlan(Machine machine, List<String> configLines, int frameBytes) {
  private static final String ALL = "[all]";
  private static final String SPI_ON = "dtparam=spi=on";
  private static final String AUDIO_OFF = "dtparam=audio=off";
  private static final Pattern BUFSIZ_WORD = Pattern.compile("(?:^|\\h+)spidev\\.bufsiz=(\\S*)");
  private static final Pattern BUFSIZ_OPTION =
      Pattern.compile("(?m)^\\h*options\\h+spidev\\h[^#\\n]*?\\bbufsiz=(\\S*)");

  /** A plan with nothing to do, for LEDs that need no boot line. */
  public static BootPlan none(Machine machine) {
    return new BootPlan(machine, List.of(), 0);
  }

  /** For a chain on the SPI pin. Clock lines go under a filter such as [pi4], as cards move. */
  public static BootPlan forSpi(Machine machine, int frameBytes) {
    List<BootConfig> boards = BootConfig.ofEachBoard(machine);
    List<String> lines = new ArrayList<>(linesFor(SPI_ON, boards));
    for (BootConfig board : boards) {
      if (!board.missingClockLines().isEmpty()) {
        lines.add("[" + board.model.family() + "]");
        lines.addAll(board.missingClockLines());
      }
    }
    return new BootPlan(machine, underNoFilter(lines), frameBytes);
  }

  /** For a chain on a PWM pin, which the onboard audio would fight over. */
  public static BootPlan forPwm(Machine machine) {
    List<String> lines = linesFor(AUDIO_OFF, BootConfig.ofEachBoard(machine));
    return new BootPlan(machine, underNoFilter(lines), 0);
  }

  /** Ends any filter that the file leaves open, and any that these lines open. */
  private static List<String> underNoFilter(List<String> lines) {
    List<String> all = new ArrayList<>(lines);
    if (lines.stream().anyMatch(line -> line.startsWith("["))) {
      all.add(ALL);
    }
    if (!lines.isEmpty()) {
      all.add(0, ALL);
    }
    return all;
  }

  private static List<String> linesFor(String dtparam, List<BootConfig> boards) {
    if (boards.stream().allMatch(board -> board.has(dtparam))) {
      return List.of();
    }
    // Without the empty dtoverlay, the parameter would go to the file's last overlay.
    return boards.stream().anyMatch(BootConfig::endsInAnOverlay)
        ? List.of("dtoverlay=", dtparam)
        : List.of(dtparam);
  }

  public boolean isEmpty() {
    return configLines.isEmpty() && cmdlineWord().isEmpty();
  }

  /** The word to add to cmdline.txt, if the SPI buffer would be too small after the next boot. */
  public Optional<String> cmdlineWord() {
    if (frameBytes == 0 || machine.models().isEmpty() || SpiBus.fits(frameBytes, bufsizAtBoot())) {
      return Optional.empty();
    }
    return Optional.of(SpidevProvider.bufsizSetting(frameBytes));
  }

  /** The kernel's command line outranks modprobe. If neither says, the buffer stays as it is. */
  private int bufsizAtBoot() {
    Path file = machine.cmdlineTxt();
    String line = Files.exists(file) ? Text.read(file).lines().findFirst().orElse("") : "";
    String modprobe =
        machine.list("etc/modprobe.d").stream()
            .filter(path -> path.endsWith(".conf"))
            .flatMap(path -> machine.read(path).stream())
            .collect(Collectors.joining("\n"));
    return lastNumber(BUFSIZ_WORD, line)
        .or(() -> lastNumber(BUFSIZ_OPTION, modprobe))
        .or(machine::bufsiz)
        .orElse(SpiBus.DEFAULT_BUFSIZ);
  }

  private static Optional<Integer> lastNumber(Pattern setting, String text) {
    return setting
        .matcher(text)
        .results()
        .map(word -> word.group(1))
        .filter(digits -> digits.matches("\\d{1,9}"))
        .map(Integer::valueOf)
        .reduce((earlier, later) -> later);
  }

  /**
   * A finding for each thing that {@link #apply} would add. What the running Pi shows outranks what
   * its files suggest.
   *
   * @param spiIsOn whether the running kernel has the SPI device
   * @param clockIsTimed whether timing the bus has settled if the core clock is steady
   */
  public List<Finding> check(boolean spiIsOn, boolean clockIsTimed) {
    List<Finding> found = new ArrayList<>();
    String filter = ALL;
    for (String line : configLines) {
      if (line.startsWith("[")) {
        filter = line;
      } else if (line.startsWith("dtparam=")) {
        found.add(lacksParameter(line, spiIsOn));
      } else if (line.startsWith("core_freq=") && !clockIsTimed) {
        String both = line + " and " + line.replace("=", "_min=");
        String addition = both + " under " + filter + " in " + machine.configTxt();
        found.add(Finding.fault(CoreClock.UNPINNED, remedy(machine, addition)));
      }
    }
    cmdlineWord().ifPresent(word -> found.add(lacksBuffer(word)));
    if (isEmpty() && machine.models().stream().anyMatch(PiModel::isKnown)) {
      found.add(Finding.ok("Boot files: they have the lines that this board and chain need"));
    }
    return found;
  }

  private Finding lacksParameter(String line, boolean spiIsOn) {
    String remedy = remedy(machine, line + " above the first dtoverlay in " + machine.configTxt());
    if (line.equals(AUDIO_OFF)) {
      return Finding.fault("Onboard audio clashes with the PWM pin", remedy);
    } else if (!spiIsOn) {
      return Finding.fault("SPI is off", remedy);
    }
    return Finding.ok(
        "SPI is on, though not by a line that Pongway knows. To be sure of it after a reboot, run"
            + " sudo pongway setup");
  }

  private Finding lacksBuffer(String word) {
    String remedy = remedy(machine, word + " to " + machine.cmdlineTxt());
    return machine.bufsiz().filter(running -> SpiBus.fits(frameBytes, running)).isPresent()
        ? Finding.warning("A frame fits the SPI buffer now, but may not after a reboot", remedy)
        : Finding.fault("The chain is too long for one transfer", remedy);
  }

  /** How to make an addition such as "core_freq=250 to /boot/config.txt". */
  static String remedy(Machine machine, String addition) {
    String option = machine.isCard() ? " --root " + machine.root() : "";
    return "Run sudo pongway setup" + option + ", or add " + addition + ", and reboot";
  }

  /** Writes the changes, and returns the backups that it made first. */
  public List<Path> apply() throws IOException {
    List<Path> backups = new ArrayList<>();
    if (!configLines().isEmpty()) {
      backups.add(edit(machine.configTxt(), this::withConfigLines));
    }
    Optional<String> word = cmdlineWord();
    if (word.isPresent()) {
      backups.add(edit(machine.cmdlineTxt(), text -> withBufsiz(text, word.get())));
    }
    return backups;
  }

  private String withConfigLines(String text) {
    String added = "\n# Pongway's LEDs\n" + String.join("\n", configLines()) + "\n";
    String lineEnd = Text.lineEnd(text);
    return text + (text.endsWith("\n") ? "" : lineEnd) + added.replace("\n", lineEnd);
  }

  /** The word goes on the first line, since the kernel reads no other. */
  private static String withBufsiz(String text, String word) {
    return BUFSIZ_WORD.matcher(text).replaceAll("").replaceFirst("\\h*(?=\\R|\\z)", " " + word);
  }

  private static Path edit(Path file, UnaryOperator<String> change) throws IOException {
    byte[] old = Files.readAllBytes(file);
    Path backup = Path.of(file + ".before-pongway");
    for (int n = 2; Files.exists(backup); n++) {
      backup = Path.of(file + ".before-pongway-" + n);
    }
    SafeFile.write(backup, old);
    // Latin-1 gives every byte back as it came.
    SafeFile.write(file, change.apply(new String(old, ISO_8859_1)).getBytes(ISO_8859_1));
    return backup;
  }
}
