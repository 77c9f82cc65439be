package pongway.cli;

import java.util.ArrayList;
import java.util.List;
import pongway.config.ConfigFile;
import pongway.io.Threads;
import pongway.pi.Stdio;

/**
 * Loads the two slowest libraries on other cores while the command line is parsed, for the commands
 * that stand between a crash and the wall's return.
 */
final class HeadStart {
  private static final long PATIENCE_MS = 30_000;

  private final List<Thread> loaders = new ArrayList<>();

  HeadStart(String command) {
    if (command.equals("run") || command.equals("blank")) {
      loaders.add(Threads.start("load-toml", ConfigFile::loadParser));
      loaders.add(Threads.start("load-jna", Stdio::outputIsTerminal));
    }
  }

  /** Must come before either library is used: two threads that initialise JNA can deadlock. */
  void finish() {
    loaders.forEach(loader -> Threads.join(loader, PATIENCE_MS));
  }
}
