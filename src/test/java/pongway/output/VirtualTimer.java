package pongway.output;

/** A clock that moves only when something sleeps. The background task runs as its alarms pass. */
public final class VirtualTimer extends Timer {
  private long now;
  private Runnable task = () -> {};
  private long alarm = Long.MAX_VALUE;
  private Runnable event = () -> {};
  private long eventAt = Long.MAX_VALUE;

  /** Has something happen during the sleep that reaches a time, as if on another thread. */
  void at(long time, Runnable newEvent) {
    eventAt = time;
    event = newEvent;
  }

  /** Puts an array on this clock. */
  public LedArray.Builder drive(LedArray.Builder builder) {
    return builder.timer(this);
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  void sleepUntil(long time) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    advance(time - now);
  }

  void advance(long nanos) {
    long end = now + nanos;
    if (now < eventAt && eventAt <= end) {
      event.run();
    }
    while (alarm <= end) {
      now = alarm;
      alarm = Long.MAX_VALUE;
      task.run();
    }
    now = end;
  }

  @Override
  void start(Runnable newTask) {
    task = newTask;
  }

  @Override
  void setAlarm(long time) {
    alarm = time;
  }

  @Override
  void stop() {
    alarm = Long.MAX_VALUE;
  }
}
