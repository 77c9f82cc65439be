package pongway.cli;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.Key;

/** Doctor's check of the config file. */
record ConfigCheck(Findings findings) {
  /** Returns the settings that could be read. */
  Config run(ConfigFile file, Map<Key, Object> flags) {
    List<String> bad = new ArrayList<>();
    Config config = file.salvage(fault -> bad.add(fault.getMessage())).with(flags);
    if (findings.passes(() -> file.read(flags))) {
      findings.ok("Config: " + file.describe());
    }
    if (Files.exists(file.path()) && !Files.isReadable(file.path())) {
      findings.warn("The checks below assume the default settings, which may not be the wall's");
    }
    bad.stream().skip(1).forEach(findings::fault);
    config.nightProblem().ifPresent(findings::fault);
    if (!config.isTrue(Key.SHOW_ON) || config.light().brightness() == 0) {
      findings.fault(
          "The wall is switched off. Run pongway config set "
              + (config.isTrue(Key.SHOW_ON) ? "light.brightness 30" : "show.on true"));
    }
    config.backgroundImages().forEach(image -> findings.passes(() -> config.readBackdrop(image)));
    return config;
  }
}
