package pongway.seed;

/** The ways in which a seed can be written. */
public enum Format {
  ARRAY("array"),
  BLANKS_AND_X("blanks-and-x"),
  PLAINTEXT("plaintext"),
  RLE("rle"),
  LIFE_105("life-1.05"),
  LIFE_106("life-1.06"),
  SOUP("soup"),
  APGCODE("apgcode");

  private final String label;

  Format(String label) {
    this.label = label;
  }

  @Override
  public String toString() {
    return label;
  }
}
