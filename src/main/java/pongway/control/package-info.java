/** Keys, buttons, the web and MQTT: each turns its input into commands. */
@NullMarked
package pongway.control;

import org.jspecify.annotations.NullMarked;
