package pongway.control.web;

import io.nayuki.qrcodegen.QrCode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pongway.control.Controls;

/** Lets the owner make, read and end the invitation. */
final class InvitationRoutes {
  private final Invitations invitations;
  private final Controls controls;

  InvitationRoutes(Invitations invitations, Controls controls) {
    this.invitations = invitations;
    this.controls = controls;
  }

  Object answer(Request request) {
    return switch (request.method()) {
      case "POST" -> describe(invitations.issue(controls.state().time()), request);
      case "GET" ->
          describe(
              invitations.current().orElseThrow(() -> new Refusal(404, "there is no invitation")),
              request);
      case "DELETE" -> {
        invitations.end();
        yield Map.of();
      }
      default -> throw new Refusal(405, "this route takes GET, POST or DELETE");
    };
  }

  private Object describe(Invitations.Invitation invitation, Request request) {
    PhoneAddress address =
        PhoneAddress.choose(
            request.header("Host").orElse(""),
            request.exchange().getHttpContext().getServer().getAddress(),
            PhoneAddress::onHomeNetwork);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("token", invitation.token);
    // A browser never sends what follows the #, so the token is in no log and no Referer.
    String url = "http://" + address.hostAndPort() + "/guest.html#" + invitation.token;
    fields.put("url", url);
    fields.put("qr", qrRows(url));
    fields.put("expires", StateReport.timestamp(invitation.expires));
    address.warning().ifPresent(warning -> fields.put("warning", warning));
    return fields;
  }

  /** A QR code as rows of 1 for dark and 0 for light, without its white border. */
  private static List<String> qrRows(String text) {
    QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < code.size; y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < code.size; x++) {
        row.append(code.getModule(x, y) ? '1' : '0');
      }
      rows.add(row.toString());
    }
    return rows;
  }
}
