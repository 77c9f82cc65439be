package pongway.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import pongway.pi.boot.Machine;

/** Doctor's check of the SPI device as the running kernel has it, and of who may use it. */
record SpiDeviceCheck(
    Findings findings, Machine machine, String owner, List<String> missingGroups) {
  void run(Path device, int frameBytes) {
    if (!Files.exists(device)) {
      findings.fault(
          device + " does not exist. Once SPI is on it comes with the next boot: sudo reboot");
      return;
    }
    machine
        .bufsiz()
        .ifPresent(
            bufsiz -> {
              if (bufsiz < Machine.bufsizFor(frameBytes)) {
                findings.fault(
                    "The running kernel's spidev.bufsiz is "
                        + bufsiz
                        + " and a frame needs "
                        + Machine.bufsizFor(frameBytes)
                        + ". Run sudo pongway setup, and reboot");
              } else {
                findings.ok(
                    "spidev.bufsiz: " + bufsiz + ", for frames of " + frameBytes + " bytes");
              }
            });
    if (!missingGroups.isEmpty()) {
      findings.fault(
          owner
              + " lacks permissions. Run sudo usermod -aG "
              + String.join(",", missingGroups)
              + " "
              + owner
              + " and log in again");
    } else if (!groupMayWrite(device)) {
      findings.fault(
          "The spi group may not use "
              + device
              + ". Run sudo chgrp spi "
              + device
              + " && sudo chmod 660 "
              + device);
    } else if (!Files.isWritable(device)) {
      findings.fault("This login may not use " + device + " yet. Log out and in again");
    } else {
      findings.ok("Permissions: " + owner + " may use " + device);
    }
  }

  private static boolean groupMayWrite(Path device) {
    try {
      return Files.getPosixFilePermissions(device).contains(PosixFilePermission.GROUP_WRITE);
    } catch (IOException e) {
      return false;
    }
  }
}
