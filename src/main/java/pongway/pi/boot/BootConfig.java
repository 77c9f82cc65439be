package pongway.pi.boot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.io.Text;

/** The settings that the firmware takes from config.txt on one board. */
final class BootConfig {
  private static final int MAX_INCLUDE_DEPTH = 4;
  private static final Pattern MODEL_FILTER = Pattern.compile("(pi|cm)\\d\\w*\\+?");

  /** From 100 MHz up, an even divider gives a 0 of 313 to 360 ns and a 1 of 781 to 900. */
  private static final int LEAST_MEGAHERTZ = 100;

  final PiModel model;
  final List<Overlay> overlays = new ArrayList<>();

  /** config.txt, and the files that it includes. */
  final List<Path> files = new ArrayList<>();

  private final Map<String, String> settings = new HashMap<>();
  private final UnaryOperator<Path> copyOf;

  /** The overlay that the next dtparam would go to first, or nothing. */
  private String scope = "";

  private boolean modelFits = true;
  private boolean otherFiltersFit = true;

  /** One for each board that the machine may run on. */
  static List<BootConfig> ofEachBoard(Machine machine) {
    return machine.models().stream()
        .map(model -> new BootConfig(machine.configTxt(), model, UnaryOperator.identity()))
        .toList();
  }

  /** Reads each file, the included ones too, from wherever {@code copyOf} says. */
  BootConfig(Path file, PiModel model, UnaryOperator<Path> copyOf) {
    this.model = model;
    this.copyOf = copyOf;
    read(file, 0);
  }

  boolean endsInAnOverlay() {
    return !scope.isEmpty();
  }

  /** The lines that would pin the core clock, unless it is pinned at any speed that will do. */
  List<String> missingClockLines() {
    return hasOneSpeed() || turboLine().isPresent() ? List.of() : model.clockLines();
  }

  /** The line that holds the clock at its turbo speed, if that is all that pins it. */
  Optional<String> turboLine() {
    boolean tooSlow = megahertz("core_freq", LEAST_MEGAHERTZ) < LEAST_MEGAHERTZ;
    if (tooSlow || hasOneSpeed() || model.clockLines().isEmpty()) {
      return Optional.empty();
    }
    return Stream.of("core_freq_fixed=1", "force_turbo=1").filter(this::has).findFirst();
  }

  private boolean hasOneSpeed() {
    int most = megahertz("core_freq", 0);
    return most >= LEAST_MEGAHERTZ && most <= megahertz("core_freq_min", model.idleMegahertz());
  }

  private int megahertz(String key, int fallback) {
    String value = settings.getOrDefault(key, "");
    return value.matches("\\d{1,4}") ? Integer.parseInt(value) : fallback;
  }

  /** Whether a line such as core_freq=250 or dtparam=spi=on is in force. */
  boolean has(String line) {
    int equals = line.lastIndexOf('=');
    return line.substring(equals + 1).equals(settings.get(line.substring(0, equals)));
  }

  private void read(Path file, int depth) {
    files.add(file);
    for (String written : Text.read(copyOf.apply(file)).lines().toList()) {
      String line = written.replaceFirst("#.*", "").strip();
      if (line.startsWith("[") && line.endsWith("]")) {
        filter(line.substring(1, line.length() - 1).toLowerCase(Locale.ROOT));
      } else if (modelFits && otherFiltersFit) {
        obey(line, file, depth);
      }
    }
  }

  private void obey(String line, Path file, int depth) {
    if (line.startsWith("include ")) {
      Path included = file.resolveSibling(line.substring("include ".length()).strip());
      if (depth < MAX_INCLUDE_DEPTH && Files.isRegularFile(included)) {
        read(included, depth + 1);
      }
    } else if (line.startsWith("dtoverlay=")) {
      String[] parts = line.substring("dtoverlay=".length()).split("[,:]", 2);
      scope = parts[0].strip().replaceFirst("-overlay$", "");
      if (!scope.isEmpty()) {
        Overlay overlay = new Overlay(scope, parameters(parts.length == 2 ? parts[1] : ""));
        overlays.add(overlay);
        if (overlay.turnsSpi0On()) {
          settings.put("dtparam=spi", "on");
        }
      }
    } else if (line.startsWith("dtparam=")) {
      parameters(line.substring("dtparam=".length())).forEach(this::setParameter);
    } else if (line.contains("=")) {
      String[] parts = line.split("=", 2);
      settings.put(parts[0], parts[1]);
    }
  }

  /**
   * Handles a line such as [pi4]. A model filter replaces the one before. Any other filter lasts
   * until [all], and we can't tell whether it holds, so the lines under it don't count.
   */
  private void filter(String name) {
    if (name.equals("all")) {
      modelFits = true;
      otherFiltersFit = true;
    } else if (MODEL_FILTER.matcher(name).matches()) {
      modelFits = model.filters().contains(name);
    } else {
      otherFiltersFit = false;
    }
  }

  /** Reads a list such as "spi0-1,interrupt=25". A name with no value is on. */
  private static Map<String, String> parameters(String list) {
    Map<String, String> parameters = new HashMap<>();
    for (String parameter : list.split(",", -1)) {
      String[] parts = parameter.split("=", 2);
      parameters.put(parts[0].strip(), parts.length == 1 ? "on" : parts[1].strip());
    }
    return parameters;
  }

  /**
   * A dtparam goes to the overlay before it if that has such a parameter, and else to the board.
   */
  private void setParameter(String name, String value) {
    if (endsInAnOverlay()) {
      overlays.get(overlays.size() - 1).parameters().put(name, value);
    }
    // The video overlay has an audio of its own, which is HDMI's.
    if (!(name.equals("audio") && scope.startsWith("vc4-kms"))) {
      settings.put("dtparam=" + name, value.matches("on|1|true|y|yes") ? "on" : "off");
    }
  }
}
