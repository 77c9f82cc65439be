package pongway.output;

/** The values of output.kind. Javadoc 17 crashes if this is nested in {@link OutputSettings}. */
public enum OutputKind {
  AUTO,
  SPI,
  WS281X,
  DDP,
  TERMINAL
}
