package pongway.service;

import pongway.show.Frame;

/**
 * Something that can have the wall: the show, a stream or a signal. Only the frame thread calls it.
 */
interface PictureSource {
  /** Gets the wall, and the last frame on it, which it should fade from. */
  void takeOver(Frame last);

  /** The frame for a time, in the size that the settings give. It may be reused. */
  Frame frameAt(long now);

  /** How long the last frame stays right: 0 during a fade, and Long.MAX_VALUE at a standstill. */
  long nanosUntilChange();
}
