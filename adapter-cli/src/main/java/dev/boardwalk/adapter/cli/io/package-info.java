/**
 * Reads stdin, writes stdout and stderr, finds out what they are connected to, and defines the exit codes.
 *
 * <ul>
 *   <li><em>Results</em> are what a command was asked for. They go to stdout, through {@link Output}.
 *   <li><em>Notices</em> are everything else, such as prompts and errors. They go to stderr, through {@link Notices}.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.cli.io;

import org.jspecify.annotations.NullMarked;
