package pongway.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.io.LocalClock;
import pongway.io.SafeFile;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.ahead.Fate;
import pongway.output.gif.GifWriter;
import pongway.seed.folder.SeedLibrary.Loaded;
import pongway.service.LifeShow;
import pongway.show.FlashGuard;
import pongway.show.Frame;
import pongway.show.animation.Animator;
import pongway.show.animation.LookAhead;
import pongway.show.playlist.Cue;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Entry;

@CommandLine.Command(description = "Draws the show as an animated GIF of glowing balls.")
final class RenderCommand extends BaseCommand {
  /** 25 frames a second. Browsers slow down a GIF that asks for much more. */
  private static final int CENTISECONDS = 4;

  private static final long NANOS_PER_CENTISECOND = 10_000_000;
  private static final int DEFAULT_GENERATIONS = 100;
  private static final int DEFAULT_SHOW_GENERATIONS = 300;
  private static final int SPACESHIP_PERIODS = 4;
  private static final int USUAL_SIDE = 384;
  private static final int MAX_SIDE = 1024;

  @Parameters(
      paramLabel = "SEED",
      arity = "0..1",
      description = "Default: the playlist, or the whole show.")
  private @Nullable String seed;

  @Option(
      names = "-o",
      required = true,
      paramLabel = "FILE.gif",
      description = "The file to write.")
  private Path target = Path.of("");

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "Default: until the board repeats, and at most 100. With no SEED, 300.")
  private @Nullable Integer generations;

  @Option(
      names = "--ball",
      paramLabel = "PIXELS",
      description = "The space for each ball. Default: a picture about 384 wide.")
  private @Nullable Integer ball;

  @Option(names = "--look", paramLabel = "NAME", description = "Default: the first of show.looks.")
  private @Nullable String look;

  private final FlashGuard guard = new FlashGuard();

  @Override
  public Integer call() throws IOException {
    Config config = configFile().readBoard(flags());
    int longerSide = Math.max(config.size().width(), config.size().height());
    int pixels = requireNonNullElse(ball, Math.max(4, USUAL_SIDE / longerSide));
    requireRange("--ball", pixels, 4, MAX_SIDE / longerSide);

    String name = look == null ? config.lookRound().get(0) : look.toLowerCase(Locale.ROOT);
    if (!config.lookNames().contains(name)) {
      String names = String.join(", ", config.lookNames());
      throw new BadInputException(
          "--look can't be " + Text.quote(name) + "; it must be one of " + names);
    }
    if (seed == null) {
      renderShow(pixels);
    } else {
      renderSeed(seed, name, config, pixels);
    }
    return 0;
  }

  private void renderShow(int pixels) throws IOException {
    int wanted = requireNonNullElse(generations, DEFAULT_SHOW_GENERATIONS);
    requireRange("--generations", wanted, 1, 10_000);
    ConfigStore store = new ConfigStore(configFile(), flags(), null, () -> 0);
    if (look != null) {
      store.tryOut(Key.SHOW_LOOKS, List.of(look));
    }
    LifeShow show = LifeShow.rehearsal(store, new Random());
    write(
        pixels,
        "the show",
        wanted,
        gif -> {
          long now = 0;
          long generation = 0;
          for (int played = 0; played < wanted; ) {
            Frame frame = show.frameAt(now);
            played += show.caption().generation() == generation ? 0 : 1;
            generation = show.caption().generation();
            now += shoot(frame, now, show.nanosUntilChange(), gif);
          }
        });
  }

  private void renderSeed(String seed, String name, Config config, int pixels) throws IOException {
    Loaded loaded = load(seed, config);
    CueSettings settings =
        new CueSettings(
            placement(config),
            false,
            config.timing(),
            config.palettes(config::readBackdrop),
            List.of(name),
            0,
            new LocalClock());
    Cue cue = Cue.of(new Entry(seed), loaded.name(), loaded.drawing(), settings);
    Seed start = cue.seed();
    Fate fate = Fate.of(start);
    boolean travels = start.world().edges() == Edges.PLANE && fate.kind() == Fate.Kind.SPACESHIP;
    int last =
        requireNonNullElse(
            generations,
            Math.min(
                DEFAULT_GENERATIONS,
                fate.settlesAt() + fate.period() * (travels ? SPACESHIP_PERIODS : 1)));
    requireRange("--generations", last, 1, 2_000);
    // A pure cycle loops without a seam if its seed stands no longer than the other generations.
    boolean seamless = fate.cyclesFromTheStart() && last % fate.period() == 0;

    Animator show = new Animator(cue, LookAhead.withoutFates());
    write(pixels, start.name(), last, gif -> film(show, gif, seamless ? 1 : 0, last));
  }

  private void write(int pixels, String what, int length, IOConsumer<GifWriter> film)
      throws IOException {
    try {
      SafeFile.write(
          target,
          out -> {
            try (GifWriter gif = new GifWriter(out, pixels)) {
              film.accept(gif);
            }
          });
    } catch (IOException e) {
      throw new IOException(target + " can't be written: " + Text.reason(e), e);
    }
    long kilobytes = Files.size(target) / 1024;
    say("Wrote %s: %s, %s generations, %s KB".formatted(target, what, length, kilobytes));
  }

  /**
   * Adds a frame that stays right for so many nanoseconds, and returns how many it is shown for.
   */
  private long shoot(Frame frame, long now, long nanos, @Nullable GifWriter gif)
      throws IOException {
    Frame calm = guard.pass(frame, now);
    double wanted = guard.isHolding() ? 0 : Math.ceil((double) nanos / NANOS_PER_CENTISECOND);
    int centiseconds = (int) Math.max(CENTISECONDS, wanted);
    if (gif != null) {
      gif.add(calm, centiseconds);
    }
    return centiseconds * NANOS_PER_CENTISECOND;
  }

  /** Runs the show on a virtual clock, and films from the moment that one generation stands. */
  private void film(Animator show, GifWriter gif, int first, int last) throws IOException {
    boolean rolling = false;
    long now = 0;
    for (Frame frame = show.frameAt(now);
        show.caption().generation() <= last + first;
        frame = show.frameAt(now)) {
      boolean stands = frame.mix() == 1 && !show.caption().halfway();
      if (show.caption().generation() == last + first
          && (show.caption().halfway() || (stands && first > 0))) {
        return;
      }
      rolling |= stands && show.caption().generation() == first;
      now += shoot(frame, now, show.nanosUntilChange(), rolling ? gif : null);
    }
  }
}
