package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.domain.board.Dimensions;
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
    /** Reports on each file of solutions in turn, and returns whether all were done before the time ran out. */
    boolean checkQueens(List<UserFile> files, QueensRequest request, Consumer<FileReport> reports);

    /** Reports on each file of tours in turn, and returns whether all were done before the time ran out. */
    boolean checkTours(List<UserFile> files, TourRequest request, Consumer<FileReport> reports);

    /**
     * Reports on the students in each folder or zip of solutions, and returns whether all were done before the time ran
     * out. A folder or zip that was not finished gets no report.
     */
    boolean checkQueensByStudent(List<UserFile> classes, QueensRequest request, Consumer<ClassReport> reports);

    /** Does for tours what {@link #checkQueensByStudent} does for solutions. */
    boolean checkToursByStudent(List<UserFile> classes, TourRequest request, Consumer<ClassReport> reports);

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
            Optional<Duration> timeout) {}

    /**
     * Says what each tour must satisfy. The start and the blocked squares are still text, because the square that a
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
            Optional<Duration> timeout) {}
}
