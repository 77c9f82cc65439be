package pongway.show;

/** A palette with a name. */
public record Look(String name, Palette palette) {}
