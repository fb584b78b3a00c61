/** One writer a format. */
@NullMarked
package dev.boardwalk.adapter.cli.output;

import org.jspecify.annotations.NullMarked;
