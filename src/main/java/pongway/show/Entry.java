package pongway.show;

/** One entry of the playlist, as its owner wrote it. */
public record Entry(String seed) {}
