/**
 * The command-line interface. {@link Cli} parses the arguments with the picocli library, runs the command that they
 * name, and reports how it ended. Results go to stdout and everything else to stderr, so that results can be piped.
 */
@NullMarked
package dev.boardwalk.adapter.cli;

import org.jspecify.annotations.NullMarked;
