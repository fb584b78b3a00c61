/** Pictures of boards and tours, as SVG. */
@NullMarked
package dev.boardwalk.adapter.cli.svg;

import org.jspecify.annotations.NullMarked;
