package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.freePort;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.pi.SystemdSocket;

/** The whole program as systemd runs it: another process, with a socket and signals. */
class ServiceTest {
  @TempDir Path folder;
  private SystemdSocket systemd;
  private Process service;
  private Path config;
  private int port;

  @BeforeEach
  void start() throws IOException {
    systemd = new SystemdSocket(folder.resolve("notify"));
    port = freePort();
    write(folder.resolve("seeds/a.rle"), "3o!");
    config =
        write(
            folder.resolve("pongway.toml"),
            "output.kind = 'terminal'\nshow.on = true \nweb.port = " + port + "\n");
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "pongway.cli.Main",
                "run",
                "--config",
                config.toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("NOTIFY_SOCKET", folder.resolve("notify").toString());
    service = builder.start();
    eventually(
        () -> assertThat(systemd.heard()).contains("READY=1", "WATCHDOG=1", "STATUS=Showing a"));
  }

  @AfterEach
  void stop() throws InterruptedException {
    service.destroyForcibly().waitFor();
    systemd.close();
  }

  /** The web server starts after that, and takes many seconds on a slow Pi. */
  @Test
  void hasAStatusAsSoonAsItIsReady() {
    assertThat(systemd.heard().stream().takeWhile(message -> !message.equals("READY=1")))
        .anyMatch(message -> message.startsWith("STATUS="));
  }

  @Test
  void sighupReadsAFileThatLooksUnchanged() throws Exception {
    // Through a hard link elsewhere, so that no watched folder hears of it.
    Path link =
        Files.createLink(Files.createDirectory(folder.resolve("far")).resolve("link"), config);
    FileTime modified = Files.getLastModifiedTime(config);
    Files.setLastModifiedTime(
        Files.writeString(link, Files.readString(config).replace("true ", "false")), modified);
    assertThat(new ProcessBuilder("sh", "-c", "kill -HUP " + service.pid()).start().waitFor())
        .isZero();
    eventually(() -> assertThat(systemd.heard()).contains("STATUS=Switched off, at a"));
  }

  @Test
  void aChangeJustBeforeSigtermIsSaved() throws Exception {
    HttpRequest change =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/settings"))
            .method("PATCH", HttpRequest.BodyPublishers.ofString("{\"light.brightness\": 77}"))
            .build();
    eventually(
        () ->
            assertThat(
                    HttpClient.newHttpClient()
                        .send(change, HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(200));
    service.destroy();
    assertThat(service.waitFor()).isIn(0, 143);
    assertThat(config).content().contains("brightness = 77");
  }
}
