package pongway.control.ddp;

import java.net.InetAddress;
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

/**
 * Puts DDP packets together into frames, from one sender at a time, and makes no garbage. A sender
 * is an address, because some programs send each frame from a new port.
 */
final class DdpReader {
  private static final Logger LOG = LoggerFactory.getLogger(DdpReader.class);

  private final StreamReceiver.Frames frames;
  private final Predicate<InetSocketAddress> isOwn;
  private final DdpAnswers answers;
  private final Sequence sequence = new Sequence();
  private final Set<String> logged = new HashSet<>();
  private final byte[] frame;
  private @Nullable InetAddress sender;

  /** The sender's address as text, once a frame of its own has been shown and it has the wall. */
  private @Nullable String senderName;

  /** Whether the sender marks the end of its frames. Until it does, each packet is shown. */
  private boolean pushes;

  private long shownAt;
  private boolean hasNewPixels;

  /** How many bytes the sender's last packet of no stated type reached into the frame. */
  private long untypedBytes;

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
    if (senderName != null && now - shownAt >= StreamReceiver.SILENCE_NANOS) {
      startAfresh(null);
    }
    if (!from.getAddress().equals(sender)) {
      if (packet.length() == 0) {
        return; // xLights broadcasts its pushes, also to devices that it sends no pixels to.
      } else if (senderName != null) {
        ignore(from, "another sender has the wall");
        return;
      }
      startAfresh(from.getAddress());
    }
    if (!sequence.accept(packet.sequence(), packet.isPush(), now)) {
      ignore(from, "they arrived after a newer frame");
      return;
    }
    pushes |= packet.isPush();
    hasNewPixels |= packet.copyInto(frame);
    if (packet.length() > 0) {
      untypedBytes = packet.isUntyped() ? packet.offset() + packet.length() : 0;
    }
    if (hasNewPixels && (packet.isPush() || !pushes)) {
      show(from, now);
    } else if (senderName == null && !hasNewPixels && packet.length() > 0) {
      ignore(
          from, "they start beyond the last ball. In xLights, turn off \"Keep Channel Numbers\"");
    }
    if (senderName != null && untypedBytes == 4L * frame.length / 3) {
      warn(
          from,
          "Frames from {} have {}",
          "four bytes a ball. If the colours are wrong, set the sender to RGB");
    }
  }

  private void startAfresh(@Nullable InetAddress from) {
    sender = from;
    senderName = null;
    pushes = false;
    hasNewPixels = false;
    sequence.newest = 0;
    Arrays.fill(frame, (byte) 0);
  }

  private void show(InetSocketAddress from, long now) {
    if (senderName == null) {
      senderName = from.getAddress().getHostAddress();
      LOG.info("Receiving a stream from {}", senderName);
    }
    shownAt = now;
    hasNewPixels = false;
    frames.offer(frame, senderName, now);
  }

  private void ignore(InetSocketAddress from, String reason) {
    warn(from, "Ignoring packets from {}, because {}", reason);
  }

  /** Logs each reason once, so that a flood can't fill the log. */
  private void warn(InetSocketAddress from, String message, String reason) {
    if (logged.add(reason)) {
      LOG.warn(message + ". This is logged only once", from.getAddress().getHostAddress(), reason);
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
