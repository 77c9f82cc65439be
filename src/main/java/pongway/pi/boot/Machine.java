package pongway.pi.boot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.io.Text;

/**
 * The facts of a computer whose files start at {@code root}: "/", or a folder that stands for it.
 */
public record Machine(Path root) {
  public static final Machine THIS = new Machine(Path.of("/"));

  /** Where an absolute path on the machine is to be found. */
  public Path at(Path path) {
    return root.resolve(path.toAbsolutePath().toString().substring(1));
  }

  public Optional<PiModel> model() {
    return field("proc/device-tree/model", "(Raspberry Pi [^\\x00\\n]*).*")
        .map(name -> PiModel.named(Text.printable(name)));
  }

  /** Whether this is a Pi's card, mounted on some other computer. */
  public boolean isCard() {
    return !equals(THIS)
        && !Files.exists(root.resolve("proc/device-tree/model"))
        && Files.exists(configTxt());
  }

  /** The boards that it may run on: itself, or for a card one of each kind. */
  public List<PiModel> models() {
    return isCard() ? PiModel.FAMILIES : model().stream().toList();
  }

  /** The boot partition is mounted on /boot before Bookworm, and on a card may be the root. */
  public Path configTxt() {
    return Stream.of("boot/firmware/config.txt", "boot/config.txt", "config.txt")
        .map(root::resolve)
        .filter(Files::exists)
        .findFirst()
        .orElse(root.resolve("boot/firmware/config.txt"));
  }

  public Path cmdlineTxt() {
    return configTxt().resolveSibling("cmdline.txt");
  }

  /** What each board that it may run on takes from config.txt. None if that can't be read. */
  List<BootConfig> bootConfigs() {
    return Files.isReadable(configTxt()) ? BootConfig.ofEachBoard(this) : List.of();
  }

  public String describeBoard() {
    if (isCard()) {
      return "a card, which may be put in any Pi";
    }
    return model()
        .map(pi -> pi.name() + (pi.isKnown() ? "" : ", for which no clock lines are known"))
        .orElse("not a Raspberry Pi");
  }

  /** It is a fault if a folder stands for neither a Pi nor a card. */
  public Finding checkBoard() {
    if (!equals(THIS) && models().isEmpty()) {
      return Finding.fault(
          root + " is not a Raspberry Pi, and has no config.txt",
          "Mount the card's boot partition on " + root.resolve("boot/firmware"));
    } else if (!models().stream().allMatch(PiModel::isKnown)) {
      return Finding.warning(
          "Board: " + describeBoard(),
          "If the wall flashes white, set core_freq and core_freq_min to the same number in"
              + " config.txt");
    }
    return Finding.ok("Board: " + describeBoard());
  }

  Optional<Instant> bootTime() {
    return field("proc/stat", "btime (\\d{1,12})")
        .map(seconds -> Instant.ofEpochSecond(Long.parseLong(seconds)));
  }

  /** The board's revision code, in hexadecimal. */
  public Optional<String> revision() {
    return field("proc/cpuinfo", "Revision\\s*: (\\w+)");
  }

  /** The first group of the first line in a file that fits a pattern. */
  Optional<String> field(String path, String line) {
    return read(path)
        .flatMap(text -> Pattern.compile("(?m)^" + line + "$").matcher(text).results().findFirst())
        .map(found -> found.group(1));
  }

  /** Whether the firmware has just seen the supply's voltage too low. Empty if it doesn't say. */
  public Optional<Finding> checkSupply() {
    Finding sagging =
        Finding.fault(
            "The Pi's supply is sagging: its voltage is too low, which slows the clock and can"
                + " damage the card's files",
            "Use a stronger supply or a shorter, thicker cable, and never power the LEDs from the"
                + " Pi");
    Finding good = Finding.ok("Supply: the Pi's voltage is high enough just now");
    return list("sys/class/hwmon").stream()
        .filter(sensor -> read(sensor + "/name").equals(Optional.of("rpi_volt")))
        .flatMap(sensor -> read(sensor + "/in0_lcrit_alarm").stream())
        .map(alarm -> alarm.equals("1") ? sagging : good)
        .findFirst();
  }

  public Optional<String> osName() {
    return field("etc/os-release", "PRETTY_NAME=\"?(.*?)\"?");
  }

  public Optional<String> kernelRelease() {
    return equals(THIS)
        ? Optional.of(System.getProperty("os.version", ""))
        : read("proc/sys/kernel/osrelease");
  }

  public String hostName() {
    return field("etc/hostname", "([\\w-]+).*").orElse("raspberrypi");
  }

  /** The running kernel's spidev.bufsiz, unless the driver isn't loaded. */
  Optional<Integer> bufsiz() {
    return field("sys/module/spidev/parameters/bufsiz", "(\\d{1,9})").map(Integer::valueOf);
  }

  /** The paths of what a folder holds, in order. None if it can't be read. */
  List<String> list(String folder) {
    try (Stream<Path> entries = Files.list(root.resolve(folder))) {
      return entries.map(entry -> folder + "/" + entry.getFileName()).sorted().toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  Optional<String> read(String path) {
    Path file = root.resolve(path);
    return Files.isReadable(file) ? Optional.of(Text.read(file).strip()) : Optional.empty();
  }
}
