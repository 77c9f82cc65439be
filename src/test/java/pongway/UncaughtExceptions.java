package pongway;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Fails a test if any thread dies of an exception while it runs. An exception between two tests
 * fails the next one. JUnit and jqwik both find this class through META-INF/services.
 */
public final class UncaughtExceptions
    implements BeforeAllCallback, AfterEachCallback, AfterAllCallback, AroundPropertyHook {
  private static final Queue<AssertionError> FAILURES = new ConcurrentLinkedQueue<>();

  private static final Thread.UncaughtExceptionHandler RECORDER =
      (thread, exception) ->
          FAILURES.add(
              new AssertionError(
                  "Thread " + thread.getName() + " died of " + exception, exception));

  @Override
  public void beforeAll(ExtensionContext context) {
    startRecording();
  }

  @Override
  public void afterEach(ExtensionContext context) {
    throwFailures();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    throwFailures();
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    startRecording();
    PropertyExecutionResult result = property.execute();
    try {
      throwFailures();
      return result;
    } catch (AssertionError failure) {
      result.throwable().ifPresent(failure::addSuppressed);
      return result.mapToFailed(failure);
    }
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  private static void startRecording() {
    // Otherwise Awaitility puts its own handler in place of ours while it waits.
    Awaitility.doNotCatchUncaughtExceptionsByDefault();
    Thread.setDefaultUncaughtExceptionHandler(RECORDER);
  }

  private static void throwFailures() {
    if (!RECORDER.equals(Thread.getDefaultUncaughtExceptionHandler())) {
      startRecording();
      FAILURES.add(
          new AssertionError(
              "The test replaced the handler of uncaught exceptions, which would hide them. The run"
                  + " command does that, so start it as a process, as RunCommandTest does"));
    }
    AssertionError first = FAILURES.poll();
    if (first != null) {
      for (AssertionError next = FAILURES.poll(); next != null; next = FAILURES.poll()) {
        first.addSuppressed(next);
      }
      throw first;
    }
  }
}
