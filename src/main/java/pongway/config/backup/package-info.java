/** The backup: a zip of the config, the seeds and the pictures, with no password in it. */
@NullMarked
package pongway.config.backup;

import org.jspecify.annotations.NullMarked;
