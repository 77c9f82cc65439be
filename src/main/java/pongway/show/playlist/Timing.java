package pongway.show.playlist;

/** The pace of the show. */
public record Timing(FadeMode mode, int generationMs, int seedPauseMs) {}
