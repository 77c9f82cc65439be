package pongway.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  @Test
  void aChoreThatNeverEndsStarvesTheWatchdogUntilItDoes() {
    CountDownLatch begun = new CountDownLatch(1);
    CountDownLatch freed = new CountDownLatch(1);
    new Worker(Threads.named("test"))
        .execute(
            () -> {
              begun.countDown();
              Threads.await(freed, Long.MAX_VALUE);
            });
    long before = System.nanoTime();
    assertThat(Threads.await(begun, 30_000)).isTrue();
    long later = System.nanoTime() + TimeUnit.SECONDS.toNanos(16);
    assertThat(Watchdog.seesHang(before)).isFalse();
    assertThat(Watchdog.seesHang(later)).isTrue();
    freed.countDown();
    await().until(() -> !Watchdog.seesHang(later));
  }

  @Test
  void aChoreMayAskForMoreTime() {
    Watchdog.watch(
        () -> {
          Watchdog.allow(Duration.ofSeconds(60));
          assertThat(Watchdog.seesHang(System.nanoTime() + TimeUnit.SECONDS.toNanos(16))).isFalse();
          assertThat(Watchdog.seesHang(System.nanoTime() + TimeUnit.SECONDS.toNanos(61))).isTrue();
        });
  }
}
