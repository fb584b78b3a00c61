package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.read.InputFile;
import dev.boardwalk.domain.board.Dimensions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Checking answers that other programs wrote. One file's trouble does not stop the rest. */
public interface CheckAnswers {
    /** Reports on each file in turn, and returns whether all were done before the time ran out. */
    boolean checkQueens(List<InputFile> files, QueensRequest request, Consumer<FileReport> reports);

    boolean checkTours(List<InputFile> files, TourRequest request, Consumer<FileReport> reports);

    /** What the user says about all the files, instead of leaving it to be inferred. */
    record Options(Optional<AnswerForm> form, Optional<Coords> coords, Optional<Duration> timeout) {}

    /** With {@code all}, a file claims every solution, once each. */
    record QueensRequest(OptionalInt size, boolean all, Options options) {}

    /** The squares are still text, because what a chess name means depends on the size of each file's board. */
    record TourRequest(
            Optional<Dimensions> size, Optional<String> start, boolean closed, List<String> blocked, Options options) {}
}
