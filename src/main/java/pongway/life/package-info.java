/** The engine: cells, rules, edges and boards. No file, thread, clock or device. */
@NullMarked
package pongway.life;

import org.jspecify.annotations.NullMarked;
