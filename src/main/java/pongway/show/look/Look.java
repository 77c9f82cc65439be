package pongway.show.look;

/** A palette with a name. */
public record Look(String name, Palette palette) {}
