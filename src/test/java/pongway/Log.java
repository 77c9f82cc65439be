package pongway;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Collects what is logged during each test. */
public final class Log implements BeforeEachCallback, AfterEachCallback {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private PrintStream real;

  @Override
  public void beforeEach(ExtensionContext context) {
    real = System.err;
    System.setErr(new PrintStream(bytes, true, UTF_8));
  }

  @Override
  public void afterEach(ExtensionContext context) {
    System.setErr(real);
  }

  public List<String> linesWith(String text) {
    return bytes.toString(UTF_8).lines().filter(line -> line.contains(text)).toList();
  }
}
