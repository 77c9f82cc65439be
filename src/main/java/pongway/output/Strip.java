package pongway.output;

/** A chain of pixels on the end of a wire. */
public interface Strip extends AutoCloseable {
  /**
   * Sends each pixel's three or four bytes, in the order that they go out. Throws DeviceException.
   */
  void send(byte[] chain);

  @Override
  void close();
}
