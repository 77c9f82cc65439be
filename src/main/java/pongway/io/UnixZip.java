package pongway.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * Streams a zip whose entries have Unix modes, such as 0664. Java's zip writer has no way to set
 * them, so they are filled into the table of contents that it writes at the end.
 */
public final class UnixZip {
  // Where the fields are in one record of the table of contents (APPNOTE.TXT, 4.3.12).
  private static final int SYSTEM = 5;
  private static final int NAME_LENGTH = 28;
  private static final int EXTRA_LENGTH = 30;
  private static final int MODE = 40;
  private static final int NAME = 46;

  private static final byte UNIX = 3;
  private static final int FILE = 0100000;
  private static final int FOLDER = 0040000;

  private final OutputStream out;
  private final ProxyOutputStream destination;
  private final ZipOutputStream zip;
  private final Map<String, Integer> modes = new LinkedHashMap<>();

  public UnixZip(OutputStream out) {
    this.out = out;
    destination = new ProxyOutputStream(out);
    zip = new ZipOutputStream(destination);
  }

  public boolean has(String name) {
    return modes.containsKey(name);
  }

  /** Starts an entry, and returns where to write it. A folder's name ends with a slash. */
  public OutputStream add(String name, int mode) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    modes.put(name, mode | (name.endsWith("/") ? FOLDER : FILE));
    return zip;
  }

  /** Ends the zip with a comment, which unzip prints. Leaves the stream open. */
  public void finish(String comment) throws IOException {
    zip.closeEntry();
    ByteArrayOutputStream contents = new ByteArrayOutputStream();
    destination.setReference(contents);
    zip.setComment(comment);
    zip.close();
    ByteBuffer table = ByteBuffer.wrap(contents.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    int at = 0;
    for (int mode : modes.values()) {
      table.put(at + SYSTEM, UNIX).putShort(at + MODE, (short) mode);
      at += NAME + table.getChar(at + NAME_LENGTH) + table.getChar(at + EXTRA_LENGTH);
    }
    out.write(table.array());
  }
}
