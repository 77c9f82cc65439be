package pongway.service;

import pongway.show.Frame;

/** Something that the frame loop can draw. Only the frame thread calls it. */
interface PictureSource {
  void apply(Settings settings);

  /** The frame for a time in nanoseconds, in the size that the settings give. It may be reused. */
  Frame frameAt(long now);

  /** How long the last frame stays right: 0 during a fade, and Long.MAX_VALUE at a standstill. */
  long nanosUntilChange();
}
