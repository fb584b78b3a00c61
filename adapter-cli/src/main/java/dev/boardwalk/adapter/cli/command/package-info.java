/**
 * The commands, each in a class of its own, and the options that they share. A command turns its options into a
 * request, calls a use case, and hands the result to a writer. Start reading at {@link QueensSolveCommand}.
 *
 * <ul>
 *   <li>A <em>group</em> is a word with commands under it, such as {@code queens} in {@code boardwalk queens list}.
 *   <li>An <em>invocation</em> is one run of a command, with its streams, language and common options.
 *   <li>A class named {@code ...Options} is a picocli <em>mixin</em>: a set of options that several commands include.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.cli.command;

import org.jspecify.annotations.NullMarked;
