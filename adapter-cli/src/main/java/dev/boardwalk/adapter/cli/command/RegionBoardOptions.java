package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name region boards: an ID, or a file that may hold several. */
final class RegionBoardOptions {
    @Option(names = "--puzzle", paramLabel = "ID")
    @Nullable
    String id;

    @Option(names = "--board", paramLabel = "FILE")
    @Nullable
    String file;

    boolean isEmpty() {
        return id == null && file == null;
    }

    RegionFile open(Invocation invocation, OpenBoards boards) {
        String text = id;
        if (text != null && file != null) {
            throw new BadInputException("cli.not-together", "--puzzle", "--board");
        }
        if (text != null) {
            return new RegionFile(
                    List.of(new RegionFile.Intact(OptionValues.parseOption("--puzzle", () -> RegionIds.parse(text)))),
                    false);
        }
        if (file == null) {
            throw new BadInputException("cli.regions.which");
        }
        return boards.regionBoards(invocation.file(file));
    }

    /**
     * Runs a command on each board, and returns the highest exit code. A damaged board among several is reported, and
     * gets a line of JSON or else a call of {@code placeholder}, so that the lines still match the boards.
     */
    static ExitCode forEach(
            RegionFile file,
            Invocation invocation,
            Format format,
            Runnable placeholder,
            Function<RegionBoard, ExitCode> command) {
        ExitCode highest = ExitCode.DONE;
        for (RegionFile.Entry entry : file.entries()) {
            ExitCode exit = ExitCode.BAD_INPUT;
            if (entry instanceof RegionFile.Damaged damaged && file.entries().size() > 1) {
                if (format == Format.JSON) {
                    new JsonLines(invocation.out())
                            .begin()
                            .put("result", "unreadable")
                            .putReason(new Reason("bad-board", damaged.why()))
                            .end();
                } else {
                    placeholder.run();
                }
                invocation.out().flush();
                invocation.warn(Message.of("cli.error", damaged.why()));
            } else {
                exit = command.apply(entry.board());
            }
            invocation.out().flush();
            highest = exit.number() > highest.number() ? exit : highest;
        }
        return highest;
    }
}
