package pongway.control.web;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Where a guest's phone finds the wall.
 *
 * @param hostAndPort such as "192.168.1.20:8080"
 * @param warning why no phone can reach it yet, and what to do
 */
record PhoneAddress(String hostAndPort, Optional<String> warning) {
  private static final Pattern HOST =
      Pattern.compile("(?i)([a-z0-9._-]+|\\[[0-9a-f:.]+])(:\\d{1,5})?");

  /** On a phone, each of these would mean the phone itself. */
  private static final Pattern ITSELF =
      Pattern.compile(
          "(?i)((.+\\.)?localhost\\.?|127(\\.\\d+)+|0\\.0\\.0\\.0|\\[[0:]+1?])(:\\d+)?");

  /**
   * Prefers the name by which the owner has reached the wall.
   *
   * @param host the Host header of the owner's request
   * @param listening where the server listens
   */
  static PhoneAddress choose(
      String host, InetSocketAddress listening, Supplier<Optional<InetAddress>> homeNetwork) {
    if (HOST.matcher(host).matches() && !ITSELF.matcher(host).matches()) {
      return new PhoneAddress(host, Optional.empty());
    }
    InetAddress own = listening.getAddress();
    Optional<InetAddress> reachable =
        own.isAnyLocalAddress() || own.isLoopbackAddress() ? homeNetwork.get() : Optional.of(own);
    String warning = null;
    if (own.isLoopbackAddress()) {
      warning =
          "Only the wall's own computer can open this address. To let phones in, set web.listen to"
              + " 0.0.0.0";
    } else if (reachable.isEmpty()) {
      warning = "The wall is on no network, so phones can't reach it. Connect it to your Wi-Fi";
    }
    String address = reachable.orElse(InetAddress.getLoopbackAddress()).getHostAddress();
    return new PhoneAddress(
        (address.contains(":") ? "[" + address + "]" : address) + ":" + listening.getPort(),
        Optional.ofNullable(warning));
  }

  /**
   * This computer's IPv4 address. Linux numbers Ethernet and Wi-Fi before bridges such as Docker's.
   */
  static Optional<InetAddress> onHomeNetwork() {
    try {
      List<NetworkInterface> links = Collections.list(NetworkInterface.getNetworkInterfaces());
      links.sort(Comparator.comparingInt(NetworkInterface::getIndex));
      List<InetAddress> addresses = new ArrayList<>();
      for (NetworkInterface link : links) {
        if (link.isUp() && !link.isLoopback() && !link.isPointToPoint()) {
          addresses.addAll(Collections.list(link.getInetAddresses()));
        }
      }
      return addresses.stream()
          .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
          .findFirst();
    } catch (SocketException noNetwork) {
      return Optional.empty();
    }
  }
}
