package pongway.config;

import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.SafeFile;

/** Who may read a config. One with a password is only for its owner, its group and the service. */
final class ConfigAccess {
  /** The name of the service's user, and of its group. */
  private static final String SERVICE = "pongway";

  /** The bit in a folder's mode that gives new files the folder's group. */
  private static final int SETGID = 02000;

  private ConfigAccess() {}

  /** As {@link SafeFile#writeIf}, but a password is hidden from other logins. */
  static boolean writeIf(Path file, byte[] toml, BooleanSupplier unchanged) throws IOException {
    return Passwords.areInConfig(toml)
        ? SafeFile.writePrivateIf(file, serviceGroup(file), out -> out.write(toml), unchanged)
        : SafeFile.writeIf(file, out -> out.write(toml), unchanged);
  }

  /** Whether a file with this content shows a password to every login. */
  static boolean isExposed(Path file, byte[] toml) throws IOException {
    return Passwords.areInConfig(toml)
        && Files.exists(file)
        && Files.getPosixFilePermissions(file).contains(OTHERS_READ);
  }

  /** The group through which a service can reach this file, if it may be a service's. */
  private static @Nullable GroupPrincipal serviceGroup(Path file) throws IOException {
    if (Files.exists(file)
        && Files.exists(ConfigFile.SYSTEM)
        && Files.isSameFile(file, ConfigFile.SYSTEM)) {
      try {
        return file.getFileSystem()
            .getUserPrincipalLookupService()
            .lookupPrincipalByGroupName(SERVICE);
      } catch (UserPrincipalNotFoundException notInstalled) {
        return null;
      }
    }
    // Such as /etc/pongway on a mounted card, whose groups have numbers of their own.
    Path folder = file.toAbsolutePath().resolveSibling("");
    return ((int) Files.getAttribute(folder, "unix:mode") & SETGID) == 0
        ? null
        : Files.readAttributes(folder, PosixFileAttributes.class).group();
  }

  /** Throws BadInputException, with the remedy, if the file is hidden from this login. */
  static void requireReadable(Path file) {
    if (Files.isReadable(file)) {
      return;
    }
    try {
      PosixFileAttributes has = Files.readAttributes(file, PosixFileAttributes.class);
      String group = has.permissions().contains(GROUP_READ) ? has.group().getName() : "";
      throw new BadInputException(
          file,
          "can't be read: permission denied. "
              + remedy(file, group, System.getProperty("user.name", "$USER")));
    } catch (IOException missing) {
      // Reading it will say so.
    }
  }

  /** Takes the name of the group that may read the file, which is empty if none may. */
  static String remedy(Path file, String group, String login) {
    if (login.equals(SERVICE)) {
      return "Run sudo chown pongway: " + file + " && sudo chmod 660 " + file;
    } else if (group.isEmpty() || group.equals("root")) {
      return "Run this command with sudo";
    }
    return "Run sudo usermod -aG " + group + " " + login + " and log in again, or use sudo";
  }
}
