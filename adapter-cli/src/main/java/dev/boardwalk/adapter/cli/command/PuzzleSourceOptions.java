package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.SearchEnding;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that tell a command such as {@code regions solve} which puzzles to use: an ID, or a file that may hold
 * several. An ID spells out a whole board in one word, such as {@code 4r-a2b2c2b2c2dbcd3}.
 */
final class PuzzleSourceOptions {
    @Option(names = "--puzzle", paramLabel = "ID")
    @Nullable
    String id;

    @Option(names = "--board", paramLabel = "FILE")
    @Nullable
    String file;

    boolean isEmpty() {
        return id == null && file == null;
    }

    PuzzleFile open(Variant variant, Invocation invocation, OpenBoards boards) {
        String text = id;
        if (text != null && file != null) {
            throw new BadInputException("cli.not-together", "--puzzle", "--board");
        }
        if (text != null) {
            return PuzzleFile.of(
                    List.of(OptionValues.parseOption("--puzzle", () -> boards.puzzleBoard(variant, text))),
                    /* isPicture= */ false);
        }
        if (file == null) {
            throw new BadInputException("cli.regions.which");
        }
        return boards.puzzleBoards(variant, invocation.file(file));
    }

    /**
     * Runs a command on each board, and returns the highest exit code. A damaged board among several is reported, and
     * gets a line of JSON or else a call of {@code placeholder}, so that the lines still match the boards.
     */
    static ExitCode forEach(
            PuzzleFile file,
            Invocation invocation,
            Format format,
            Runnable placeholder,
            Function<PuzzleFile.Intact, ExitCode> command) {
        Set<ExitCode> codes = EnumSet.noneOf(ExitCode.class);
        boolean hasSeveral = file.hasSeveral();
        file.entries().read(entry -> {
            if (!codes.isEmpty() && invocation.deadline().isSpent()) {
                codes.add(invocation.giveUp(Message.of("cli.regions.timeout")));
                return false;
            }
            ExitCode exit = ExitCode.BAD_INPUT;
            if (entry instanceof PuzzleFile.Damaged damaged && hasSeveral) {
                if (format == Format.JSON) {
                    SearchEnding.unreadable(damaged.why()).writeJson(invocation.out());
                } else {
                    placeholder.run();
                }
                invocation.out().flush();
                invocation.warn(Message.of("cli.error", damaged.why()));
            } else {
                exit = command.apply(entry.intact());
            }
            invocation.out().flush();
            codes.add(exit);
            return true;
        });
        return ExitCode.ofAll(codes);
    }
}
