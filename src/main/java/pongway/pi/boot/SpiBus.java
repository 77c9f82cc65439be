package pongway.pi.boot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pongway.pi.SpiRates;

/** The checks of an SPI device, such as /dev/spidev0.0, as the running kernel has it. */
public record SpiBus(Machine machine, Path device) {
  /** The kernel's own limit on a transfer, in bytes. */
  static final int DEFAULT_BUFSIZ = 4096;

  /** On arm64, the kernel rounds a transfer up to a multiple of this before it checks the limit. */
  private static final int ALIGNMENT = 128;

  static boolean fits(int frameBytes, int bufsiz) {
    return aligned(frameBytes) <= bufsiz;
  }

  private static int aligned(int frameBytes) {
    return (frameBytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  }

  /** Where the device is to be found from this computer. */
  public Path file() {
    return machine.at(device);
  }

  public boolean isOn() {
    return !machine.isCard() && Files.exists(file());
  }

  /** Takes about 2 s. Empty if another Pongway holds the device. Throws DeviceException. */
  public Optional<SpiRates> measure(int hertz) {
    int bytes = Math.min(DEFAULT_BUFSIZ, machine.bufsiz().orElse(DEFAULT_BUFSIZ));
    return SpiRates.measure(file(), hertz, bytes);
  }

  /** Says so if a chain is too long for any boot line to help. */
  public Optional<Finding> checkLength(int pixels, int frameBytes) {
    String what =
        "A chain of %s pixels takes %s bytes, and the SPI driver splits a transfer at %s, which"
            + " would tear each frame";
    String remedy = "Use a shorter chain, or a WLED controller with output.kind = \"ddp\"";
    return machine.models().stream()
        .map(PiModel::maxTransferBytes)
        .filter(most -> frameBytes > most)
        .findFirst()
        .map(most -> Finding.fault(what.formatted(pixels, frameBytes, most), remedy));
  }

  /** Checks that the device is there, that a frame fits its buffer, and that a user may use it. */
  public List<Finding> check(int frameBytes, Login user) {
    if (isOn()) {
      Stream<Finding> buffer = machine.bufsiz().stream().map(size -> checkBuffer(frameBytes, size));
      return Stream.concat(buffer, Stream.of(checkPermissions(user))).toList();
    } else if (machine.isCard() || !new SpiConflicts(this).check().isEmpty()) {
      // A card has no devices, and a conflict says better why this one is missing.
      return List.of();
    }
    String remedy = "Once SPI is on it comes with the next boot: sudo reboot";
    return List.of(Finding.fault(file() + " does not exist", remedy));
  }

  private static Finding checkBuffer(int frameBytes, int bufsiz) {
    if (fits(frameBytes, bufsiz)) {
      return Finding.ok("spidev.bufsiz: " + bufsiz + ", for frames of " + frameBytes + " bytes");
    }
    return Finding.fault(
        "The running kernel's spidev.bufsiz is %s and a frame needs %s"
            .formatted(bufsiz, aligned(frameBytes)),
        "Run sudo pongway setup, and reboot");
  }

  private Finding checkPermissions(Login login) {
    String user = login.name();
    List<String> groups = login.missingGroups();
    if (!groups.isEmpty()) {
      return Finding.fault(
          user + " lacks permissions",
          "Run sudo usermod -aG " + String.join(",", groups) + " " + user + " and log in again");
    } else if (!groupMayWrite()) {
      return Finding.fault(
          "The spi group may not use " + file(),
          "Run sudo chgrp spi " + file() + " && sudo chmod 660 " + file());
    } else if (!Files.isWritable(file())) {
      return Finding.fault("This login may not use " + file() + " yet", "Log out and in again");
    }
    return Finding.ok("Permissions: " + user + " may use " + file());
  }

  private boolean groupMayWrite() {
    try {
      return Files.getPosixFilePermissions(file()).contains(PosixFilePermission.GROUP_WRITE);
    } catch (IOException e) {
      return false;
    }
  }
}
