package pongway.pi;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pongway.io.Text;

/**
 * The facts of a computer whose files start at {@code root}: "/", or a folder that stands for it.
 */
public record Machine(Path root) {
  public static final Machine THIS = new Machine(Path.of("/"));

  /** The kernel's own limit on a transfer, in bytes. */
  static final int DEFAULT_BUFSIZ = 4096;

  /** Where an absolute path on the machine is to be found. */
  public Path at(Path path) {
    return root.resolve(path.toAbsolutePath().toString().substring(1));
  }

  public Optional<PiModel> model() {
    return read("proc/device-tree/model")
        .map(name -> PiModel.named(Text.printable(name.replace("\0", ""))));
  }

  /** A file of the boot partition, which releases before Bookworm mount on /boot. */
  public Path bootFile(String name) {
    boolean old =
        !Files.exists(root.resolve("boot/firmware/config.txt"))
            && Files.exists(root.resolve("boot/config.txt"));
    return root.resolve(old ? "boot" : "boot/firmware").resolve(name);
  }

  /** The lines that this board needs to pin its core clock, and that config.txt lacks. */
  public List<String> missingClockLines() {
    Path file = bootFile("config.txt");
    return model()
        .filter(model -> Files.isReadable(file))
        .map(model -> new BootConfig(file, model).missing(model.clockLines()))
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

  private Optional<String> read(String path) {
    Path file = root.resolve(path);
    return Files.isReadable(file) ? Optional.of(Text.read(file).strip()) : Optional.empty();
  }
}
