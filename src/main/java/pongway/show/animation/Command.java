package pongway.show.animation;

/** What a key, a button or the network can ask of the show. */
public enum Command {
  NEXT,
  RESTART,
  PAUSE,
  RESUME,
  TOGGLE_PAUSE,
  /** Pauses, and moves on by half a generation. */
  STEP,
  PREVIOUS
}
