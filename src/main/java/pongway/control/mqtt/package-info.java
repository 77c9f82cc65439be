/** Home Assistant over MQTT: what it is told and may ask, and the link to its broker. */
@NullMarked
package pongway.control.mqtt;

import org.jspecify.annotations.NullMarked;
