/** Keeps the running wall in step with its files: the config, the pictures and the seeds. */
@NullMarked
package pongway.service.files;

import org.jspecify.annotations.NullMarked;
