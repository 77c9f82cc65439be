package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class BackgroundTest {
  @Test
  void onlyCuesAreLoadedBeforeTheFirstFrame() {
    Background threads = Background.threads();
    List<String> ran = new CopyOnWriteArrayList<>();
    threads.disk().schedule(() -> ran.add("disk"), 0);
    threads.reports().schedule(() -> ran.add("reports"), 0);
    threads.soups().execute(() -> ran.add("soups"));
    threads.fates().execute(() -> ran.add("fates"));
    CompletableFuture.runAsync(() -> ran.add("cues"), threads.cues()).join();
    assertThat(ran).containsExactly("cues");

    threads.start().run();
    await().until(() -> ran.size() == 5);
    threads.stop().run();
  }
}
