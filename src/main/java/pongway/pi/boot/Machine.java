package pongway.pi.boot;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.io.Text;

/**
 * The facts of a computer whose files start at {@code root}: "/", or a folder that stands for it.
 */
public record Machine(Path root) {
  public static final Machine THIS = new Machine(Path.of("/"));

  /** The kernel's own limit on a transfer, in bytes. */
  static final int DEFAULT_BUFSIZ = 4096;

  /** On arm64, the kernel rounds a transfer up to a multiple of this before it checks the limit. */
  private static final int TRANSFER_ALIGNMENT = 128;

  /** The least spidev.bufsiz that lets a frame through. */
  public static int bufsizFor(int frameBytes) {
    return -Math.floorDiv(-frameBytes, TRANSFER_ALIGNMENT) * TRANSFER_ALIGNMENT;
  }

  /** Where an absolute path on the machine is to be found. */
  public Path at(Path path) {
    return root.resolve(path.toAbsolutePath().toString().substring(1));
  }

  public Optional<PiModel> model() {
    return read("proc/device-tree/model")
        .map(name -> PiModel.named(Text.printable(name.replace("\0", ""))));
  }

  /** Whether this is a Pi's card, mounted on some other computer. */
  public boolean isCard() {
    return !equals(THIS)
        && !Files.exists(root.resolve("proc/device-tree/model"))
        && Files.exists(bootFile("config.txt"));
  }

  /** The boards that it may run on: itself, or for a card one of each kind. */
  public List<PiModel> models() {
    return isCard() ? PiModel.FAMILIES : model().stream().toList();
  }

  /**
   * A file of the boot partition, which is mounted on /boot before Bookworm, or may be the root.
   */
  public Path bootFile(String name) {
    return Stream.of("boot/firmware", "boot", "")
        .map(root::resolve)
        .filter(folder -> Files.exists(folder.resolve("config.txt")))
        .findFirst()
        .orElse(root.resolve("boot/firmware"))
        .resolve(name);
  }

  /** Why the SPI clock may not be steady in this boot, with the remedy. Empty if it is steady. */
  public Optional<String> clockProblem() {
    return new CoreClock(this).problem();
  }

  Optional<Instant> bootTime() {
    return field("proc/stat", "btime (\\d{1,12})")
        .map(seconds -> Instant.ofEpochSecond(Long.parseLong(seconds)));
  }

  /** The board's revision code, in hexadecimal. */
  public Optional<String> revision() {
    return field("proc/cpuinfo", "Revision\\s*: (\\w+)");
  }

  private Optional<String> field(String path, String line) {
    return read(path)
        .flatMap(text -> Pattern.compile("(?m)^" + line + "$").matcher(text).results().findFirst())
        .map(found -> found.group(1));
  }

  /**
   * If the SPI device is missing because an overlay has the bus or its pins, says which overlay.
   */
  public Optional<String> spiTaken(Path device) {
    if (!isCard() && Files.exists(at(device))) {
      return Optional.empty();
    }
    SpiConflicts conflicts = new SpiConflicts(this, device);
    return Stream.concat(conflicts.takenPins().stream(), conflicts.otherDevices().stream())
        .findFirst();
  }

  /** Says so if the core clock is pinned only until the Pi throttles. */
  public List<String> throttleWarnings() {
    Path file = bootFile("config.txt");
    return models().stream()
        .filter(model -> Files.isReadable(file))
        .flatMap(
            model ->
                new BootConfig(file, model)
                    .turboLine().stream()
                        .map(
                            line ->
                                line
                                    + " holds the core clock only until the Pi throttles, from heat"
                                    + " or a sagging supply. If the wall then flashes white,"
                                    + " replace that line in "
                                    + file
                                    + " with "
                                    + String.join(" and ", model.clockLines())
                                    + ", and reboot"))
        .distinct()
        .toList();
  }

  /** Whether the firmware has just seen the supply's voltage too low. Empty if it doesn't say. */
  public Optional<Boolean> supplySags() {
    return list("sys/class/hwmon").stream()
        .filter(sensor -> read(sensor + "/name").equals(Optional.of("rpi_volt")))
        .flatMap(sensor -> read(sensor + "/in0_lcrit_alarm").stream())
        .map("1"::equals)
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

  /** Whether a login could read a file, going by its mode and those of the folders above it. */
  public boolean mayRead(String user, Path file) {
    Optional<String> uid = field("etc/passwd", Pattern.quote(user) + ":[^:]*:(\\d+):.*");
    Optional<String> gid = groupId(user);
    try {
      Path top = root.toRealPath();
      int needed = Files.isDirectory(file) ? 5 : 4;
      for (Path path = file.toRealPath();
          path != null && !path.equals(top);
          path = path.getParent(), needed = 1) {
        Map<String, Object> has = Files.readAttributes(path, "unix:uid,gid,mode");
        int shift =
            uid.equals(Optional.of(String.valueOf(has.get("uid"))))
                ? 6
                : gid.equals(Optional.of(String.valueOf(has.get("gid")))) ? 3 : 0;
        if ((((int) requireNonNull(has.get("mode")) >> shift) & needed) != needed) {
          return false;
        }
      }
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  public Optional<String> groupId(String group) {
    return field("etc/group", Pattern.quote(group) + ":[^:]*:(\\d{1,9}):.*");
  }

  public String hostName() {
    return field("etc/hostname", "([\\w-]+).*").orElse("raspberrypi");
  }

  /** False only if the list of logins can be read, and lacks this one. */
  public boolean mayHaveUser(String user) {
    return read("etc/passwd")
        .map(text -> text.lines().anyMatch(line -> line.startsWith(user + ":")))
        .orElse(true);
  }

  /** The lines that this board needs to pin its core clock, and that config.txt lacks. */
  public List<String> missingClockLines() {
    Path file = bootFile("config.txt");
    return model()
        .filter(model -> Files.isReadable(file))
        .map(model -> new BootConfig(file, model).missingClockLines())
        .orElse(List.of());
  }

  /** The running kernel's spidev.bufsiz, unless the driver isn't loaded. */
  public Optional<Integer> bufsiz() {
    return read("sys/module/spidev/parameters/bufsiz")
        .filter(text -> text.matches("\\d{1,9}"))
        .map(Integer::valueOf);
  }

  /** Those of these groups that exist here and don't list the user. */
  public List<String> groupsWithout(String user, List<String> groups) {
    return read("etc/group")
        .orElse("")
        .lines()
        .map(line -> line.split(":", -1))
        .filter(fields -> fields.length == 4 && groups.contains(fields[0]))
        .filter(fields -> !List.of(fields[3].split(",", -1)).contains(user))
        .map(fields -> fields[0])
        .toList();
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
