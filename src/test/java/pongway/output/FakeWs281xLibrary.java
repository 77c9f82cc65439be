package pongway.output;

import static net.bytebuddy.matcher.ElementMatchers.isNative;

import com.github.mbelling.ws281x.jni.rpi_ws281x;
import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;
import net.bytebuddy.implementation.MethodDelegation;
import net.bytebuddy.implementation.bind.annotation.AllArguments;
import net.bytebuddy.implementation.bind.annotation.Origin;
import net.bytebuddy.implementation.bind.annotation.RuntimeType;
import net.bytebuddy.pool.TypePool;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for libws281x.so, which loads only on 32-bit ARM. It answers the native methods, so the
 * library's Java classes are the real ones. The numbers are from rpi_ws281x's ws2811.h.
 */
final class FakeWs281xLibrary {
  private static final Map<String, Integer> CONSTANTS =
      Map.of(
          "WS2811_TARGET_FREQ_get", 800_000,
          "WS2811_STRIP_RGB_get", 0x00100800,
          "SK6812_STRIP_RGBW_get", 0x18100800,
          "WS2811_SUCCESS_get", 0,
          "WS2811_ERROR_HW_NOT_SUPPORTED_get", -3,
          "WS2811_ERROR_DMA_get", -10);
  private static final int OTHER_CONSTANT = -1;

  private static FakeWs281xLibrary current = new FakeWs281xLibrary();

  /** What was written to the C structs' fields, by the field's name, and the PWM channel. */
  final Map<String, Integer> settings = new HashMap<>();

  /** The bytes that each render put on the wire. */
  final List<byte[]> frames = new ArrayList<>();

  int initResult;
  int renderResult;
  int finiCalls;
  private int[] leds = {};

  // Mockito can't replace a native method, so the class is rewritten before the JVM first loads it.
  static {
    ClassLoader loader = rpi_ws281x.class.getClassLoader();
    ClassFileLocator files = ClassFileLocator.ForClassLoader.of(loader);
    try {
      new ByteBuddy()
          .redefine(
              TypePool.Default.of(files).describe(rpi_ws281x.class.getName() + "JNI").resolve(),
              files)
          .method(isNative())
          .intercept(MethodDelegation.to(NativeCalls.class))
          .make()
          .load(
              loader,
              ClassLoadingStrategy.UsingLookup.of(
                  MethodHandles.privateLookupIn(rpi_ws281x.class, MethodHandles.lookup())));
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Public, because the rewritten class calls it from the library's package. */
  public static final class NativeCalls {
    private NativeCalls() {}

    @RuntimeType
    public static @Nullable Object call(@Origin Method method, @AllArguments Object[] args) {
      return current.answer(method, args);
    }
  }

  private FakeWs281xLibrary() {}

  /** A fresh library, which gets every native call from now on. */
  static FakeWs281xLibrary install() {
    current = new FakeWs281xLibrary();
    return current;
  }

  private @Nullable Object answer(Method method, Object[] args) {
    String name = method.getName();
    switch (name) {
      case "new_ws2811_t" -> {
        return 1L;
      }
      case "ws2811_channel_get" -> {
        settings.put("channel", last(args));
        return 2L;
      }
      case "ws2811_init" -> {
        leds = new int[setting("count")];
        return initResult;
      }
      case "ws2811_led_set" -> {
        leds[(int) args[args.length - 2]] = last(args);
        return 0;
      }
      case "ws2811_render" -> {
        frames.add(render());
        return renderResult;
      }
      case "ws2811_get_return_t_str" -> {
        return "error " + last(args);
      }
      case "ws2811_fini" -> finiCalls++;
      case "delete_ws2811_t" -> {}
      default -> {
        if (method.getParameterCount() == 0) {
          return CONSTANTS.getOrDefault(name, OTHER_CONSTANT);
        }
        settings.put(name.replaceFirst(".*_t_(.*)_set", "$1"), last(args));
      }
    }
    return null;
  }

  /**
   * A strip type holds, from its top byte down, the shifts of the 4th, 1st, 2nd and 3rd byte sent.
   */
  private byte[] render() {
    int type = setting("strip_type");
    int[] shifts = {(type >> 16) & 0xFF, (type >> 8) & 0xFF, type & 0xFF, type >>> 24};
    int channels = (type & 0xF0000000) == 0 ? 3 : 4;
    ByteArrayOutputStream wire = new ByteArrayOutputStream();
    for (int led : leds) {
      for (int n = 0; n < channels; n++) {
        wire.write(((led >> shifts[n]) & 0xFF) * (setting("brightness") + 1) / 256);
      }
    }
    return wire.toByteArray();
  }

  private int setting(String name) {
    return settings.getOrDefault(name, 0);
  }

  private static int last(Object[] args) {
    return ((Number) args[args.length - 1]).intValue();
  }
}
