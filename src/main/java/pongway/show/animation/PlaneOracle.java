package pongway.show.animation;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.Seed;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Shot;

/** An oracle that can also gather a large pattern from the plane away from the frame thread. */
public interface PlaneOracle extends Show.Oracle {
  /** The fate of a seed from a later shot on. The answer is null until it is known. */
  Supplier<@Nullable Fate> foretell(Seed seed, Shot from);
}
