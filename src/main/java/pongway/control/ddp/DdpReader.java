package pongway.control.ddp;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.life.Size;

/** Puts DDP packets together into frames, from one sender at a time, and makes no garbage. */
final class DdpReader {
  private static final Logger LOG = LoggerFactory.getLogger(DdpReader.class);

  /** Why a packet is ignored. Each reason is logged once, so that a flood can't fill the log. */
  private enum Reason {
    DAMAGED("they are cut short, or are not DDP"),
    UNKNOWN("they are not pictures for the display, whose destination is 1"),
    NOT_RGB("their pixels are not 8-bit RGB. Set the sender to RGB"),
    OWN("they are this wall's own output. Check ddp.address"),
    SECOND_SENDER("another sender has the wall"),
    LATE("they arrived after a newer frame"),
    BEYOND_THE_WALL(
        "they start beyond the last ball. In xLights, turn off \"Keep Channel Numbers\"");

    private final String text;

    Reason(String text) {
      this.text = text;
    }
  }

  private final StreamReceiver.Frames frames;
  private final OwnPackets own;
  private final DdpAnswers answers;
  private final DdpSequence sequence = new DdpSequence();
  private final Set<Reason> logged = EnumSet.noneOf(Reason.class);
  private final byte[] frame;
  private @Nullable InetSocketAddress sender;

  /** The sender's address as text, once it has pushed a frame and so has the wall. */
  private @Nullable String senderName;

  private long pushedAt;
  private boolean hasNewPixels;

  DdpReader(Size size, StreamReceiver.Frames frames, OwnPackets own) {
    this.frames = frames;
    this.own = own;
    answers = new DdpAnswers(size);
    frame = new byte[3 * size.cells()];
  }

  /** Takes a packet at a time in nanoseconds. Returns the answer to send back, if there is one. */
  @Nullable ByteBuffer read(DdpPacket packet, InetSocketAddress from, long now) {
    if (!packet.isWhole()) {
      ignore(Reason.DAMAGED, from);
    } else if (packet.isQuery()) {
      return answers.to(packet, from.getAddress(), now);
    } else if (!packet.isForTheDisplay()) {
      ignore(Reason.UNKNOWN, from);
    } else if (!packet.isRgb()) {
      ignore(Reason.NOT_RGB, from);
    } else if (own.comeFrom(from)) {
      ignore(Reason.OWN, from);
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
        ignore(Reason.SECOND_SENDER, from);
        return;
      }
      startAfresh(from);
    }
    if (!sequence.accept(packet.sequence(), packet.isPush(), now)) {
      ignore(Reason.LATE, from);
      return;
    }
    hasNewPixels |= packet.copyInto(frame);
    if (!hasNewPixels && packet.length() > 0) {
      ignore(Reason.BEYOND_THE_WALL, from);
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
    sequence.reset();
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

  private void ignore(Reason reason, InetSocketAddress from) {
    if (logged.add(reason)) {
      LOG.warn(
          "Ignoring packets from {}, because {}. This is logged only once",
          from.getAddress().getHostAddress(),
          reason.text);
    }
  }
}
