package pongway.output;

/** A clock that moves only when something sleeps. The repeated task runs as its times pass. */
public final class VirtualTimer implements Timer {
  private long now;
  private Runnable task = () -> {};
  private long interval;
  private long due = Long.MAX_VALUE;

  /** Puts an array on this clock. */
  public LedArray.Builder drive(LedArray.Builder builder) {
    return builder.timer(this);
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public void sleepUntil(long time) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    advance(time - now);
  }

  void advance(long nanos) {
    long end = now + nanos;
    while (due <= end) {
      now = due;
      due += interval;
      task.run();
    }
    now = end;
  }

  @Override
  public void repeat(Runnable newTask, long newInterval) {
    task = newTask;
    interval = newInterval;
    due = now + interval;
  }

  @Override
  public void stop() {
    due = Long.MAX_VALUE;
  }
}
