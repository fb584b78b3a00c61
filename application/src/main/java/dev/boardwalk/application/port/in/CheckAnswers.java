package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.ClassOptions;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Checks files of N-Queens solutions or knight's tours that other programs wrote. A file that cannot be read does not
 * stop the others from being checked.
 */
public interface CheckAnswers {

    /** Reports on each file in turn, and returns whether all were done before the time ran out. */
    boolean check(List<UserFile> files, Request request, Consumer<FileReport> reports);

    /**
     * Reports on the students in each folder or archive, and returns whether all were done before the time ran out. One that was not
     * finished gets no report.
     */
    boolean markByStudent(List<UserFile> classes, Request request, ClassOptions options, Consumer<ClassReport> reports);

    /** Says what each file must satisfy. */
    sealed interface Request {
        Optional<Duration> timeout();

        /** Whether the board's size is given, and not left to each file. */
        boolean fixesTheSize();
    }

    /**
     * Says what each file of solutions must satisfy.
     *
     * @param all whether it must hold every solution exactly once
     * @param distinct with {@code all}: whether one solution of each family of turns and mirror images is wanted instead
     * @param board the given queens and blocked squares that every answer must respect. It also fixes N
     */
    record QueensRequest(
            OptionalInt size,
            boolean all,
            boolean distinct,
            Optional<QueensProblem> board,
            MarkingRules rules,
            ReadOptions options,
            Optional<Duration> timeout)
            implements Request {
        @Override
        public boolean fixesTheSize() {
            return size.isPresent() || board.isPresent();
        }
    }

    /** Says that each file must solve this puzzle. */
    record PuzzleRequest(PuzzleBoard board, MarkingRules rules, ReadOptions options, Optional<Duration> timeout)
            implements Request {
        @Override
        public boolean fixesTheSize() {
            return true;
        }
    }

    /** Says what each tour must satisfy. The start and the blocked squares are still text, because the square that a
     * chess name means depends on the size of each file's board.
     *
     * @param all whether each file must hold every tour exactly once
     */
    record TourRequest(
            Optional<Dimensions> size,
            Optional<String> start,
            boolean closed,
            List<String> blocked,
            boolean all,
            MarkingRules rules,
            ReadOptions options,
            Optional<Duration> timeout)
            implements Request {
        @Override
        public boolean fixesTheSize() {
            return size.isPresent();
        }
    }
}
