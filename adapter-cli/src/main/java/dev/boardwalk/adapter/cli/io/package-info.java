/** The streams of the process, and the exit codes. */
@NullMarked
package dev.boardwalk.adapter.cli.io;

import org.jspecify.annotations.NullMarked;
