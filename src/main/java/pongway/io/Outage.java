package pongway.io;

import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A fault that is retried: logs it once, however long it lasts, and its end once. */
public final class Outage {
  private static final Logger LOG = LoggerFactory.getLogger(Outage.class);

  private final String recovery;
  private volatile Optional<Fault> problem = Optional.empty();

  /** Takes the line to log when the fault has passed. */
  public Outage(String recovery) {
    this.recovery = recovery;
  }

  public void report(String what) {
    report(Fault.of(what));
  }

  /** Logs the problem, unless it is the one logged last. */
  public void report(Fault what) {
    if (!what.equals(problem.orElse(null))) {
      problem = Optional.of(what);
      LOG.warn("{}", what);
    }
  }

  /** Reports the problem if there is one, and otherwise its end. */
  public void update(Optional<Fault> now) {
    now.ifPresentOrElse(this::report, this::clear);
  }

  public void clear() {
    if (problem.isPresent()) {
      problem = Optional.empty();
      LOG.info("{}", recovery);
    }
  }

  public Optional<String> problem() {
    return problem.map(Fault::error);
  }

  public Optional<Fault> fault() {
    return problem;
  }
}
