/** The command line: parsing, running a command, and reporting how it ended. */
@NullMarked
package dev.boardwalk.adapter.cli;

import org.jspecify.annotations.NullMarked;
