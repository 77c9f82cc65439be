/** The config file: read into settings records, and written back. */
@NullMarked
package pongway.config;

import org.jspecify.annotations.NullMarked;
