package pongway.service;

import pongway.life.Size;
import pongway.output.Output;
import pongway.output.OutputSettings;

/** Opens the output that the settings name. */
public interface OutputOpener {
  /** Throws DeviceException. */
  Output open(OutputSettings settings, Size size);
}
