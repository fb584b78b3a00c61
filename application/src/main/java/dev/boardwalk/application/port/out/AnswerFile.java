package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.search.Budget;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Reads one file of solutions or tours, and passes them on as they were written, right or wrong. Reading throws a
 * {@link BadInputException} if the file cannot be read, and an {@link OutOfTimeException} when the budget is spent.
 */
public interface AnswerFile {
    String name();

    /** The most memory that reading the file can take, or 0 if its size is not known. Ask after reading has begun. */
    long heapBytesNeeded();

    /**
     * Reads enough of the file to tell its form and its N. A file without answers throws a {@link NoAnswerException}.
     *
     * @param size N, if the user gave it
     */
    QueensAnswers openQueens(ReadOptions options, OptionalInt size, Budget budget);

    /**
     * Hands each tour to the listener as soon as it has been read.
     *
     * @param size the board's size, if the user gave it
     * @param holes the number of blocked squares, which the reader needs to tell a whole path from one that is cut
     *     short
     */
    void readTours(ReadOptions options, Optional<Dimensions> size, int holes, Budget budget, TourListener listener);

    /** What the file says beside its answers. Ask when reading has ended, even if that was by an exception. */
    FileRemarks remarks();

    /** Whether it is a document such as a lab report, which also quotes examples and excerpts. */
    default boolean isReport() {
        return false;
    }

    /** Whether it has pictures, which may show an answer. Ask when reading has ended. */
    default boolean hasPictures() {
        return false;
    }

    /** A number that is the same for files with the same content. Ask when reading has ended. */
    default long checksum() {
        return 0;
    }

    /** The answers of an open file. They are never all in memory, so {@link #forEach} can be called only once. */
    interface QueensAnswers extends AutoCloseable {
        int size();

        Reading reading();

        /** How the file writes squares, if it shows that. */
        Optional<Coords> coords();

        /** Whether squares are pairs of numbers, and nothing says if the row or the column comes first. */
        boolean orderIsGuessed();

        void forEach(Consumer<QueensAnswer> answers);

        @Override
        void close();
    }

    /** Receives the tours of a file. */
    interface TourListener {

        /** The board with holes that the user described, if a grid of this size can be on one. */
        default Optional<Board> shapeOf(Dimensions grid) {
            return Optional.empty();
        }

        /** Receives the path of a grid that has holes or short rows, as it is if those squares are left out. */
        default void drawnWithHoles(Dimensions board, WrittenPath path) {}

        void accept(TourAnswer answer, boolean inJson);
    }
}
