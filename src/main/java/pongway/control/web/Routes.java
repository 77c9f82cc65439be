package pongway.control.web;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.HEAD;
import static io.javalin.http.HandlerType.PATCH;
import static io.javalin.http.HandlerType.POST;
import static io.javalin.http.HandlerType.PUT;
import static pongway.control.web.Guard.Role.ANYONE;
import static pongway.control.web.Guard.Role.GUEST;
import static pongway.control.web.Guard.Role.OWNER;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.MethodNotAllowedResponse;
import io.javalin.router.EndpointNotFound;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.control.Controls.BusyException;
import pongway.control.Json;
import pongway.control.web.Guard.Role;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Text;
import pongway.io.Threads;
import pongway.io.Worker;
import pongway.seed.folder.RefusedException;

/** Every route, who may use it, and the status that each kind of failure gets. */
final class Routes {
  private static final Logger LOG = LoggerFactory.getLogger(Routes.class);

  /** A bug's own message could name a file, which is none of a guest's business. */
  private static final String BUG =
      "something went wrong in the wall; its log says what: journalctl -u pongway";

  interface Handler {
    void handle(Request request) throws IOException;
  }

  record Route(HandlerType method, String path, Role openTo, Handler handler) {}

  final List<Route> table = new ArrayList<>();
  private final Guard guard;

  Routes(Controls controls, ConfigStore store, Invitations invitations, LongSupplier clock) {
    guard = new Guard(store, invitations, clock);
    StateReport state = new StateReport(controls, store);
    Commands commands = new Commands(controls, state);
    SettingsRoute settings = new SettingsRoute(controls, store, state);
    SeedRoutes seeds = new SeedRoutes(controls, store);
    SeedFileRoutes files = new SeedFileRoutes(seeds, controls);
    FrameFeed frames = new FrameFeed(controls, new Worker(Threads.named("web-frames")));
    GuestTouches guests = new GuestTouches(controls, clock);
    Function<Request, Object> touch =
        r -> r.visitor().role() == GUEST ? guests.touch(r) : commands.run("touch", r);

    // A route is the owner's alone unless it names a role. <name> may hold slashes.
    add(GET, "/api/state", json(r -> state.whole()));
    add(GET, "/api/frames", GUEST, frames::serve);
    add(POST, "/api/commands/touch", GUEST, json(touch));
    add(POST, "/api/guest-color", GUEST, json(r -> guests.nextColour()));
    add(POST, "/api/commands/keep", json(commands::keep));
    add(POST, "/api/commands/<name>", json(r -> commands.run(r.pathPart("name"), r)));
    add(PATCH, "/api/settings", json(settings::change));
    add(POST, "/api/edit", json(settings::edit));
    add(GET, "/api/written", json(r -> settings.written()));
    add(GET, "/api/backup", settings::backup);
    add(GET, "/api/looks", json(r -> LookSamples.of(store.current())));
    add(GET, "/api/rules", json(r -> RuleSamples.of(store.current())));
    add(GET, "/api/playlist", json(seeds::playlist));
    add(GET, "/api/seeds", json(seeds::list));
    add(POST, "/api/inspect", json(seeds::inspect));
    add(POST, "/api/redraw", json(seeds::redraw));
    add(GET, "/api/seeds/<name>", json(files::read));
    add(PUT, "/api/seeds/<name>", json(files::save));
    add(PATCH, "/api/seeds/<name>", json(files::rename));
    add(DELETE, "/api/seeds/<name>", json(files::delete));
    add(GET, "/api/trash", json(r -> files.trash()));
    add(GET, "/api/trash/<id>", json(files::inspectTrash));
    add(POST, "/api/trash/<id>", json(files::putBack));
    add(POST, "/api/invitation", json(r -> invitations.issue(r, controls.state().time())));
    add(GET, "/api/invitation", json(invitations::read));
    add(DELETE, "/api/invitation", json(r -> invitations.end()));
    add(POST, "/api/sign-in", ANYONE, json(guard::signIn));
    add(POST, "/api/sign-out", json(Guard::signOut));
    for (HandlerType method : List.of(GET, HEAD)) {
      add(method, "/", ANYONE, Page::serve);
      Page.TYPES.keySet().forEach(type -> add(method, "/*." + type, ANYONE, Page::serve));
    }
  }

  private void add(HandlerType method, String path, Handler handler) {
    add(method, path, OWNER, handler);
  }

  private void add(HandlerType method, String path, Role openTo, Handler handler) {
    table.add(new Route(method, path, openTo, handler));
  }

  private static Handler json(Function<Request, Object> route) {
    return request -> request.answer(route.apply(request));
  }

  void addTo(JavalinConfig javalin) {
    javalin.http.prefer405over404 = true;
    javalin.router.ignoreTrailingSlashes = false;
    for (Route route : table) {
      javalin.routes.addHttpHandler(
          route.method(), route.path(), context -> run(route, context), route.openTo());
    }
    javalin.routes.before(context -> WebServer.HEADERS.forEach(context::header));
    javalin.routes.beforeMatched(this::admit);
    javalin.routes.exception(EndpointNotFound.class, this::noRoute);
    javalin.routes.exception(MethodNotAllowedResponse.class, this::noRoute);
    javalin.routes.exception(HttpResponseException.class, Routes::fail);
    javalin.routes.exception(Exception.class, Routes::fail);
  }

  private static void run(Route route, Context context) throws IOException {
    try {
      route.handler().handle(Request.of(context));
    } catch (Error bug) {
      // Javalin would answer this with no JSON.
      throw new IllegalStateException(bug);
    }
  }

  private void admit(Context context) throws IOException {
    // Javalin would answer a HEAD with 200 wherever there is a GET.
    if (context.method().equals(HEAD) && context.path().startsWith("/api/")) {
      throw new MethodNotAllowedResponse("", Map.of("methods", "GET"));
    }
    Request request = Request.of(context);
    request.setVisitor(guard.admit(request, (Role) context.routeRoles().iterator().next()));
    if (List.of(POST, PUT, PATCH).contains(context.method())) {
      BodyReader.readInto(request);
    }
  }

  /** Only the owner learns which routes there are. */
  private void noRoute(HttpResponseException why, Context context) {
    try {
      guard.admit(Request.of(context), OWNER);
      throw why.getStatus() == 405
          ? notUnderstood(405, "this route takes " + String.join(", ", why.getDetails().values()))
          : notUnderstood(404, "there is no route " + Text.quote(context.path()));
    } catch (RuntimeException refusal) {
      fail(refusal, context);
    }
  }

  private static void fail(Exception why, Context context) {
    int status = statusOf(why);
    boolean begun;
    try {
      begun = context.res().isCommitted();
      if (begun) {
        Request.of(context).cutOff();
      } else {
        context.status(status).res().resetBuffer();
        Request.of(context).sendJson((status == 500 ? Fault.of(BUG) : faultOf(why)).fields());
      }
    } catch (RuntimeException requestIsGone) {
      // The server was stopped meanwhile. If this method threw, Javalin would call it for ever.
      return;
    }
    if (status == 500 && !(begun && why instanceof IOException)) {
      LOG.error("A request met a bug in Pongway", why);
    }
  }

  /** Refuses what the page would send only if it were from another version. */
  static HttpResponseException notUnderstood(int status, String error) {
    String problem = "The wall didn't understand that. Reload the page";
    return new HttpResponseException(status, error, Map.of("problem", problem));
  }

  private static Fault faultOf(Exception why) {
    String error = String.valueOf(why.getMessage());
    if (why instanceof HttpResponseException refusal) {
      return new Fault(error, refusal.getDetails().getOrDefault("problem", error), null, 0);
    }
    return why instanceof BadInputException bad ? bad.fault : Fault.of(error);
  }

  private static int statusOf(Exception why) {
    if (why instanceof HttpResponseException refusal) {
      return refusal.getStatus();
    } else if (why instanceof BadInputException) {
      return 400;
    } else if (why instanceof BusyException) {
      return 409;
    } else if (why instanceof Json.TextTooLongException) {
      return 413;
    } else if (why instanceof RefusedException refused) {
      return switch (refused.reason) {
        case MISSING -> 404;
        case BLOCKED -> 409;
        case CHANGED -> 412;
      };
    }
    return 500;
  }
}
