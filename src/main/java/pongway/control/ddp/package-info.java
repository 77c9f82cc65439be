/** Streams: the frames that another program, such as xLights, sends in DDP packets. */
@NullMarked
package pongway.control.ddp;

import org.jspecify.annotations.NullMarked;
