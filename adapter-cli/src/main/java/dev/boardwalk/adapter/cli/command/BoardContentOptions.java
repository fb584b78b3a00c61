package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that put something on a queens board: given queens, blocked squares, or a file that has both. A given
 * queen must be part of every solution, and no queen may stand on a blocked square. An example is
 * {@code --given a1 --blocked c2}.
 */
final class BoardContentOptions {
    private static final String DEFAULT_SIZE = "8";

    @Option(names = "--given", paramLabel = "SQ")
    List<String> given = new ArrayList<>();

    @Option(names = "--blocked", paramLabel = "SQ")
    List<String> blocked = new ArrayList<>();

    @Option(names = "--board", paramLabel = "FILE")
    @Nullable
    String file;

    /** Throws if an option that needs an empty board is used together with one that puts something on the board. */
    void requireEmptyFor(String option, boolean used) {
        if (used && !isEmpty()) {
            throw new BadInputException("cli.not-together", option, "--given, --blocked, --board");
        }
    }

    /**
     * Builds the problem that the options describe.
     *
     * @param size N as the user typed it, which a file must agree with
     */
    QueensProblem problem(Invocation invocation, OpenBoards boards, @Nullable String size, Limit limit) {
        QueensProblem base = file == null
                ? QueensProblem.empty(OptionValues.size(size == null ? DEFAULT_SIZE : size, limit))
                : boards.fromFile(invocation.file(file), limit);
        if (size != null && !UserInput.wholeNumber(size).equals(OptionalLong.of(base.size()))) {
            throw new BadInputException("cli.size-differs", new Message.Quote(size), base.size());
        }
        SquareNotation notation = SquareNotation.forQueens(base.size(), invocation.coords());
        List<Square> allBlocked = new ArrayList<>(base.blocked());
        allBlocked.addAll(invocation.squares("--blocked", blocked, notation));
        return new QueensProblem(base.size(), base.given(), allBlocked)
                .withGiven(invocation.squares("--given", given, notation));
    }

    boolean isEmpty() {
        return file == null && given.isEmpty() && blocked.isEmpty();
    }
}
