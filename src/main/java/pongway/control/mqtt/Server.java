package pongway.control.mqtt;

import java.net.URI;

/**
 * The host and port in a URL. Java's URI finds neither if the host has an underscore, as Home
 * Assistant's core_mosquitto does.
 *
 * @param port the port, or -1 if the URL has none
 */
public record Server(String host, int port) {
  /** Throws IllegalArgumentException if the URL has no host. */
  public static Server parse(String url) {
    URI uri = URI.create(url.replace('_', 'x'));
    if (uri.getHost() == null || uri.getUserInfo() != null) {
      throw new IllegalArgumentException("not a host and port");
    }
    int start = url.indexOf("://") + 3;
    return new Server(url.substring(start, start + uri.getHost().length()), uri.getPort());
  }

  public int portOr(int usual) {
    return port < 0 ? usual : port;
  }
}
