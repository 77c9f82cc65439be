/** The HTTP API, and the page that uses it. */
@NullMarked
package pongway.control.web;

import org.jspecify.annotations.NullMarked;
