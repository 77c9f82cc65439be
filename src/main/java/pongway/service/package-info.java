/** The running show: the frame loop, the playlist, reloading and systemd. */
@NullMarked
package pongway.service;

import org.jspecify.annotations.NullMarked;
