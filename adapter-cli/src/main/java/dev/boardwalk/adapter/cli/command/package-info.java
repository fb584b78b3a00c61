/** One class a command. */
@NullMarked
package dev.boardwalk.adapter.cli.command;

import org.jspecify.annotations.NullMarked;
