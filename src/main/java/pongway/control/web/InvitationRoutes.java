package pongway.control.web;

import java.util.LinkedHashMap;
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
      case "POST" -> describe(invitations.issue(controls.condition().time()), request);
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
    fields.put("url", "http://" + address.hostAndPort() + "/guest.html#" + invitation.token);
    fields.put("expires", StateReport.timestamp(invitation.expires));
    address.warning().ifPresent(warning -> fields.put("warning", warning));
    return fields;
  }
}
