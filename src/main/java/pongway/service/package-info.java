/** The running show: the frame loop, the settings that it gets, and the chores behind it. */
@NullMarked
package pongway.service;

import org.jspecify.annotations.NullMarked;
