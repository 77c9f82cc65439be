package pongway.seed.folder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import pongway.io.Stamp;

/**
 * Recognises the config and the files that it names, which may lie among the seeds. They are never
 * seeds, because the API would hand out their passwords and let anyone replace them.
 */
final class ConfigFiles {
  /** Any TOML file, a backup such as pongway.toml.1, and the service's copy of the pixel map. */
  private static final Pattern USUAL_NAMES =
      Pattern.compile("(?is).*\\.toml(\\P{Alpha}.*)?|last-good-ledmap\\.json");

  private final Set<Object> inodes = new HashSet<>();
  private final Set<String> namesInFolder = new HashSet<>();

  ConfigFiles(SeedFolder folder) {
    Path seeds = real(folder.path());
    for (Path file : folder.configFiles()) {
      Optional.ofNullable(Stamp.of(file).inode()).ifPresent(inodes::add);
      for (Path place : List.of(file.toAbsolutePath(), real(file))) {
        if (real(place.resolveSibling("")).equals(seeds)) {
          namesInFolder.add(SeedIndex.fileName(place));
        }
      }
    }
  }

  /** Whether a name in the seed folder is one of theirs, or a backup's such as wall.conf.1. */
  boolean includeName(String fileName) {
    return USUAL_NAMES.matcher(fileName).matches()
        || namesInFolder.stream().anyMatch(name -> (fileName + ".").startsWith(name + "."));
  }

  /** Whether a file is one of them under another name. */
  boolean includeInode(Stamp stamp) {
    return inodes.contains(stamp.inode());
  }

  /** Whether a path leads to one of them, through any links. */
  boolean includeTarget(Path path) {
    return includeInode(Stamp.of(path)) || includeName(SeedIndex.fileName(real(path)));
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path.toAbsolutePath().normalize();
    }
  }
}
