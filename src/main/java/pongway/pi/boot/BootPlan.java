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
import pongway.io.SafeFile;
import pongway.io.Text;
import pongway.pi.SpidevProvider;

/**
 * What a Pi's boot files lack. Lines are added at the end, where they outrank any that disagree, so
 * nothing that the owner wrote is removed.
 *
 * @param configLines to add to config.txt
 * @param bufsiz the setting for cmdline.txt, if the chain needs one that isn't there
 */
public record BootPlan(
    Machine machine, PiModel model, List<String> configLines, Optional<String> bufsiz) {
  private static final String BUFSIZ = "spidev.bufsiz=";
  private static final Pattern BUFSIZ_WORD =
      Pattern.compile("\\h*" + Pattern.quote(BUFSIZ) + "(\\S*)");

  private static final Pattern BUFSIZ_OPTION =
      Pattern.compile("(?m)^\\h*options\\h+spidev\\h[^#\\n]*?\\bbufsiz=(\\S*)");

  /** For a chain on the SPI pin, whose frames are this many bytes long. */
  public static BootPlan forSpi(Machine machine, PiModel model, int frameBytes) {
    BootConfig config = config(machine, model);
    List<String> lines = new ArrayList<>(config.missing(List.of("dtparam=spi=on")));
    lines.addAll(config.missingClockLines());
    boolean enough = Machine.bufsizFor(frameBytes) <= bufsizAtBoot(machine);
    return new BootPlan(
        machine,
        model,
        lines,
        enough ? Optional.empty() : Optional.of(SpidevProvider.bufsizSetting(frameBytes)));
  }

  /** For a chain on a PWM pin, which the onboard audio would fight over. */
  public static BootPlan forPwm(Machine machine, PiModel model) {
    return new BootPlan(
        machine,
        model,
        config(machine, model).missing(List.of("dtparam=audio=off")),
        Optional.empty());
  }

  private static BootConfig config(Machine machine, PiModel model) {
    return new BootConfig(machine.bootFile("config.txt"), model);
  }

  /**
   * The kernel's command line outranks modprobe. If neither says, the buffer stays as it is now.
   */
  private static int bufsizAtBoot(Machine machine) {
    Path file = machine.bootFile("cmdline.txt");
    String line = Files.exists(file) ? Text.read(file).lines().findFirst().orElse("") : "";
    List<String> modprobe =
        machine.list("etc/modprobe.d").stream()
            .filter(path -> path.endsWith(".conf"))
            .flatMap(path -> machine.read(path).stream())
            .toList();
    return lastNumber(BUFSIZ_WORD, line)
        .or(() -> lastNumber(BUFSIZ_OPTION, String.join("\n", modprobe)))
        .or(machine::bufsiz)
        .orElse(Machine.DEFAULT_BUFSIZ);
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

  public boolean isEmpty() {
    return configLines.isEmpty() && bufsiz.isEmpty();
  }

  /** The text for config.txt. Clock lines are kept to this board, in case the card moves. */
  public List<String> block() {
    return block(List.of(this));
  }

  /** The text for one card, from a plan for each board that it may be put in. */
  public static List<String> block(List<BootPlan> plans) {
    List<String> block = new ArrayList<>(List.of("[all]"));
    List<String> parameters =
        plans.stream()
            .flatMap(plan -> plan.configLines.stream())
            .filter(line -> line.startsWith("dtparam"))
            .distinct()
            .toList();
    if (!parameters.isEmpty()
        && plans.stream().anyMatch(plan -> config(plan.machine, plan.model).endsInAnOverlay())) {
      // Without this line, the parameters would go to the file's last overlay.
      block.add("dtoverlay=");
    }
    block.addAll(parameters);
    int forAll = block.size();
    for (BootPlan plan : plans) {
      List<String> clock =
          plan.configLines.stream().filter(plan.model.clockLines()::contains).toList();
      if (!clock.isEmpty()) {
        block.add("[" + plan.model.filters().get(0) + "]");
        block.addAll(clock);
      }
    }
    if (block.size() > forAll) {
      block.add("[all]");
    }
    return block;
  }

  /** Writes the changes, and returns the backups that it made first. */
  public List<Path> apply() throws IOException {
    return apply(List.of(this));
  }

  /** As {@link #apply()}, for the plans of one card. */
  public static List<Path> apply(List<BootPlan> plans) throws IOException {
    return plans
        .get(0)
        .write(
            plans.stream().allMatch(plan -> plan.configLines.isEmpty()) ? List.of() : block(plans));
  }

  private List<Path> write(List<String> block) throws IOException {
    List<Path> backups = new ArrayList<>();
    if (!block.isEmpty()) {
      backups.add(
          edit(
              "config.txt",
              text -> {
                String eol = text.contains("\r\n") ? "\r\n" : "\n";
                return text
                    + (text.endsWith("\n") ? "" : eol)
                    + eol
                    + "# Pongway's LEDs"
                    + eol
                    + String.join(eol, block)
                    + eol;
              }));
    }
    if (bufsiz.isPresent()) {
      // The kernel reads the first line alone.
      backups.add(
          edit(
              "cmdline.txt",
              text ->
                  BUFSIZ_WORD
                      .matcher(text)
                      .replaceAll("")
                      .replaceFirst("\\h*(?=\\R|\\z)", " " + bufsiz.get())));
    }
    return backups;
  }

  private Path edit(String name, UnaryOperator<String> change) throws IOException {
    Path file = machine.bootFile(name);
    byte[] old = Files.readAllBytes(file);
    Path backup = file.resolveSibling(name + ".before-pongway");
    for (int n = 2; Files.exists(backup); n++) {
      backup = file.resolveSibling(name + ".before-pongway-" + n);
    }
    SafeFile.write(backup, old);
    // Latin-1 gives every byte back as it came.
    SafeFile.write(file, change.apply(new String(old, ISO_8859_1)).getBytes(ISO_8859_1));
    return backup;
  }
}
