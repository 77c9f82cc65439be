package pongway.pi.boot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A user of a machine, and what that user may do there. */
public record Login(Machine machine, String name) {
  private static final List<String> OWNERS_GROUPS = List.of("pongway", "spi", "gpio");
  private static final int READ = 4;
  private static final int ENTER = 1;

  /** The user that the service runs as. */
  public static Login service(Machine machine) {
    return new Login(machine, "pongway");
  }

  private Optional<Integer> numberIn(String file) {
    return machine.field(file, Pattern.quote(name) + ":[^:]*:(\\d{1,9}):.*").map(Integer::valueOf);
  }

  /** Goes by the file's mode, and those of the folders above it. */
  public boolean mayRead(Path file) {
    Optional<Integer> uid = numberIn("etc/passwd");
    Optional<Integer> gid = numberIn("etc/group");
    try {
      Path top = machine.root().toRealPath();
      int needed = Files.isDirectory(file) ? READ | ENTER : READ;
      for (Path path = file.toRealPath();
          path != null && !path.equals(top);
          path = path.getParent()) {
        if ((rights(path, uid, gid) & needed) != needed) {
          return false;
        }
        needed = ENTER;
      }
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** The mode, shifted so that its lowest three bits are this user's. */
  private static int rights(Path path, Optional<Integer> uid, Optional<Integer> gid)
      throws IOException {
    Map<String, Object> has = Files.readAttributes(path, "unix:uid,gid,mode");
    int mode = (int) requireNonNull(has.get("mode"));
    if (uid.equals(Optional.ofNullable(has.get("uid")))) {
      return mode >> 6;
    }
    return gid.equals(Optional.ofNullable(has.get("gid"))) ? mode >> 3 : mode;
  }

  /** The groups that the wall's owner should be in, and this user isn't. Root needs none. */
  public List<String> missingGroups() {
    if (name.equals("root") || (machine.isCard() && isUnknown())) {
      return List.of();
    }
    return machine.read("etc/group").stream()
        .flatMap(String::lines)
        .map(line -> line.split(":", -1))
        .filter(fields -> fields.length == 4 && OWNERS_GROUPS.contains(fields[0]))
        .filter(fields -> !List.of(fields[3].split(",", -1)).contains(name))
        .map(fields -> fields[0])
        .toList();
  }

  private boolean isUnknown() {
    return machine.read("etc/passwd").isPresent() && numberIn("etc/passwd").isEmpty();
  }

  public void join(List<String> groups) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("/usr/sbin/usermod", "-aG", String.join(",", groups)));
    if (!machine.equals(Machine.THIS)) {
      command.addAll(List.of("--prefix", machine.root().toAbsolutePath().toString()));
    }
    command.addAll(List.of("--", name));
    Process usermod = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(usermod.getInputStream().readAllBytes(), UTF_8).strip();
    if (usermod.waitFor() != 0) {
      throw new IOException(
          name + " was not added to the groups (" + said + "). Run sudo pongway setup");
    }
  }
}
