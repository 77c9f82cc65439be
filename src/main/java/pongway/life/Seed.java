package pongway.life;

/** A named generation 0, in the world where it is to run. */
public record Seed(String name, Board board, World world) {}
