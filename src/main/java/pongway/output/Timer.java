package pongway.output;

/**
 * The clock that an {@link LedArray} runs on. Tests use a virtual one. Times are in nanoseconds.
 */
interface Timer {
  long now();

  void sleepUntil(long time) throws InterruptedException;

  /** Runs a task in the background, again and again, until {@link #stop}. */
  void repeat(Runnable task, long interval);

  void stop();
}
