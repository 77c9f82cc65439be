package pongway.control.ddp;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.life.Size;

/** Puts DDP packets together into frames, from one sender at a time, and makes no garbage. */
final class DdpReader {
  private static final Logger LOG = LoggerFactory.getLogger(DdpReader.class);

  private final StreamReceiver.Frames frames;
  private final Predicate<InetSocketAddress> isOwn;
  private final DdpAnswers answers;
  private final Sequence sequence = new Sequence();
  private final Set<String> logged = new HashSet<>();
  private final byte[] frame;
  private @Nullable InetSocketAddress sender;

  /** The sender's address as text, once it has pushed a frame and so has the wall. */
  private @Nullable String senderName;

  private long pushedAt;
  private boolean hasNewPixels;

  /** {@code isOwn} recognises packets from this wall's own output. */
  DdpReader(Size size, StreamReceiver.Frames frames, Predicate<InetSocketAddress> isOwn) {
    this.frames = frames;
    this.isOwn = isOwn;
    answers = new DdpAnswers(size);
    frame = new byte[3 * size.cells()];
  }

  /** Takes a packet at a time in nanoseconds. Returns the answer to send back, if there is one. */
  @Nullable ByteBuffer read(DdpPacket packet, InetSocketAddress from, long now) {
    if (!packet.isWhole()) {
      ignore(from, "they are cut short, or are not DDP");
    } else if (packet.isQuery()) {
      return answers.to(packet, from.getAddress(), now);
    } else if (!packet.isForTheDisplay()) {
      ignore(from, "they are not pictures for the display, whose destination is 1");
    } else if (!packet.isRgb()) {
      ignore(from, "their pixels are not 8-bit RGB. Set the sender to RGB");
    } else if (isOwn.test(from)) {
      ignore(from, "they are this wall's own output. Check ddp.address");
    } else {
      readPixels(packet, from, now);
    }
    return null;
  }

  private void readPixels(DdpPacket packet, InetSocketAddress from, long now) {
    if (senderName != null && now - pushedAt >= StreamReceiver.SILENCE_NANOS) {
      startAfresh(null);
    }
    if (!isFromTheSender(packet, from)) {
      if (packet.length() == 0) {
        return;
      } else if (senderName != null) {
        ignore(from, "another sender has the wall");
        return;
      }
      startAfresh(from);
    }
    if (!sequence.accept(packet.sequence(), packet.isPush(), now)) {
      ignore(from, "they arrived after a newer frame");
      return;
    }
    hasNewPixels |= packet.copyInto(frame);
    if (!hasNewPixels && packet.length() > 0) {
      ignore(
          from, "they start beyond the last ball. In xLights, turn off \"Keep Channel Numbers\"");
    } else if (hasNewPixels && packet.isPush()) {
      push(from, now);
    }
  }

  /** xLights can send its pushes apart from the data, and those come from another port. */
  private boolean isFromTheSender(DdpPacket packet, InetSocketAddress from) {
    return sender != null
        && sender.getAddress().equals(from.getAddress())
        && (sender.getPort() == from.getPort() || packet.length() == 0);
  }

  private void startAfresh(@Nullable InetSocketAddress from) {
    sender = from;
    senderName = null;
    hasNewPixels = false;
    sequence.newest = 0;
    Arrays.fill(frame, (byte) 0);
  }

  private void push(InetSocketAddress from, long now) {
    if (senderName == null) {
      senderName = from.getAddress().getHostAddress();
      LOG.info("Receiving a stream from {}", senderName);
    }
    pushedAt = now;
    hasNewPixels = false;
    frames.offer(frame, senderName, now);
  }

  /** Logs each reason once, so that a flood can't fill the log. */
  private void ignore(InetSocketAddress from, String reason) {
    if (logged.add(reason)) {
      LOG.warn(
          "Ignoring packets from {}, because {}. This is logged only once",
          from.getAddress().getHostAddress(),
          reason);
    }
  }

  /** Spots a packet that a newer frame has overtaken on the network, by its sequence number. */
  private static final class Sequence {
    private static final int NUMBERS = 15;

    /** The numbers go round, so one further behind than this is taken to be ahead. */
    private static final int MOST_BEHIND = 4;

    /** No packet is overtaken by this much. After such a gap the sender may count from anywhere. */
    private static final long FORGET_NANOS = 200_000_000;

    private int newest;
    private long newestAt;
    private int stepsSincePush;

    /** Returns false for a packet of a frame that is over. Within a frame, any order will do. */
    boolean accept(int number, boolean push, long now) {
      if (number == 0) {
        return true;
      }
      boolean counting = newest != 0 && now - newestAt < FORGET_NANOS;
      int behind = Math.floorMod(newest - number, NUMBERS);
      if (counting && behind > 0 && behind <= MOST_BEHIND) {
        return behind < stepsSincePush;
      }
      int steps = counting ? stepsSincePush + Math.floorMod(number - newest, NUMBERS) : NUMBERS;
      stepsSincePush = push ? 0 : Math.min(steps, NUMBERS);
      newest = number;
      newestAt = now;
      return true;
    }
  }
}
