package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.domain.queens.QueensProblem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/**
 * The options that describe a queens board: its size, its given queens and blocked squares, or a file to read it from.
 */
final class BoardOptions {
    @Parameters(arity = "0..1", paramLabel = "N")
    @Nullable
    String size;

    @Mixin
    final BoardContentOptions content = new BoardContentOptions();

    /** Throws if an option that needs an empty board is used together with one that puts something on the board. */
    void requireEmptyFor(String option, boolean used) {
        content.requireEmptyFor(option, used);
    }

    /**
     * Builds the problem that the options describe. Its size must be within {@code emptyBoardLimit}, or within
     * {@code customBoardLimit} if there is a file, a given queen or a blocked square.
     */
    QueensProblem problem(Invocation invocation, OpenBoards boards, Limit emptyBoardLimit, Limit customBoardLimit) {
        return content.problem(invocation, boards, size, content.isEmpty() ? emptyBoardLimit : customBoardLimit);
    }
}
