package pongway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import pongway.io.Threads;

/** Runs small test classes that ought to fail, and checks that they do. */
class UncaughtExceptionsTest {
  /** Keeps those classes harmless if a tool finds and runs them by itself. */
  private static boolean armed;

  static class CrashInATest {
    @Test
    void crashes() throws InterruptedException {
      crashAThread();
    }
  }

  static class CrashInAProperty {
    @Property(tries = 1, seed = "1")
    void crashes(@ForAll boolean unused) throws InterruptedException {
      crashAThread();
    }
  }

  static class OwnHandler {
    @Test
    void hidesCrashes() {
      if (armed) {
        Thread.setDefaultUncaughtExceptionHandler((thread, exception) -> {});
      }
    }
  }

  private static void crashAThread() throws InterruptedException {
    if (armed) {
      Threads.start(
              "doomed",
              () -> {
                throw new IllegalStateException("on purpose");
              })
          .join();
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {CrashInATest.class, CrashInAProperty.class})
  void anExceptionOnAnotherThreadFailsTheTest(Class<?> tests) {
    assertThat(failuresOf(tests))
        .containsExactly("Thread doomed died of java.lang.IllegalStateException: on purpose");
  }

  @Test
  void aTestMayNotHideExceptionsWithItsOwnHandler() {
    assertThat(failuresOf(OwnHandler.class))
        .singleElement()
        .asString()
        .contains("replaced the handler");
  }

  private static List<String> failuresOf(Class<?> tests) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    armed = true;
    try {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(selectClass(tests))
                  // Or jqwik would print the failure that we expect.
                  .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                  .build(),
              listener);
    } finally {
      armed = false;
    }
    return listener.getSummary().getFailures().stream()
        .map(failure -> failure.getException().getMessage())
        .toList();
  }
}
