package pongway.control.web;

import pongway.io.Text;

/** A request that is answered with a 4xx status and a reason. */
final class Refusal extends RuntimeException {
  final int status;

  Refusal(int status, String reason) {
    super(Text.printable(reason), null, false, false);
    this.status = status;
  }
}
