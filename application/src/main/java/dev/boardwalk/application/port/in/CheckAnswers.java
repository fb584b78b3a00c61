package dev.boardwalk.application.port.in;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.read.InputFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Checking answers that other programs wrote. One file's trouble does not stop the rest. */
public interface CheckAnswers {
    /** Reports on each file in turn, and returns whether all were done before the time ran out. */
    boolean checkQueens(List<InputFile> files, QueensRequest request, Consumer<FileReport> reports);

    boolean checkTours(List<InputFile> files, TourRequest request, Consumer<FileReport> reports);

    /** The forms in which answers come. */
    enum AnswerForm {
        COLUMNS,
        PACKED,
        GRID,
        SQUARES,
        FEN,
        JSON,
        MOVES
    }

    /** What the user says about all the files, instead of leaving it to be inferred. */
    record Options(Optional<AnswerForm> form, Optional<Coords> coords, Optional<Duration> timeout) {}

    /** With {@code all}, a file claims every solution, once each. */
    record QueensRequest(OptionalInt size, boolean all, Options options) {}

    /** The squares are still text, because what a chess name means depends on the size of each file's board. */
    record TourRequest(
            Optional<Dimensions> size, Optional<String> start, boolean closed, List<String> blocked, Options options) {}

    /** What came of one file. */
    sealed interface FileReport {
        String file();
    }

    /** The file gets no verdict, through its own fault or the machine's. */
    record UnreadFile(String file, Message why, boolean machineFailed) implements FileReport {}

    /**
     * A file's verdict.
     *
     * @param faults the first few of each kind
     */
    record CheckedFile(
            String file,
            Reading reading,
            long valid,
            long invalid,
            long duplicate,
            OptionalLong missing,
            List<Fault> faults)
            implements FileReport {
        public long allFaults() {
            return invalid + duplicate + missing.orElse(0);
        }
    }

    /**
     * How a file was read.
     *
     * @param board the size, unless every answer is too damaged to show one
     * @param details the form in words, with what was inferred about it
     */
    record Reading(AnswerForm form, Optional<Dimensions> dimensions, Message details) {}

    /**
     * Something wrong. A missing solution has no line.
     *
     * @param notation how to name its squares so that the file's author knows them
     * @param squares the squares at fault
     * @param pieces on a board small enough to draw: the queens, or the path up to the fault
     * @param firstStep the number that the file gives a path's first step
     */
    record Fault(
            OptionalInt line,
            Message reason,
            SquareNotation notation,
            List<Square> squares,
            List<Square> pieces,
            int firstStep) {
        /** A fault without a picture. */
        public Fault(OptionalInt line, Message reason, SquareNotation notation, List<Square> squares) {
            this(line, reason, notation, squares, List.of(), 1);
        }
    }
}
