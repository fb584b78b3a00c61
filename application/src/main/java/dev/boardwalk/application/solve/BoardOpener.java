package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;

/** Opens a board from a user's file, or a puzzle from its ID after proving that it has exactly one solution. */
public final class BoardOpener implements OpenBoards {
    private static final Optional<Duration> TIME_TO_PROVE = Optional.of(Duration.ofSeconds(10));

    private final BoardReader reader;
    private final Deadlines deadlines;

    @Inject
    public BoardOpener(BoardReader reader, Deadlines deadlines) {
        this.reader = reader;
        this.deadlines = deadlines;
    }

    @Override
    public QueensProblem fromFile(UserFile file, Limit sizeLimit) {
        return reader.readQueens(file, sizeLimit);
    }

    @Override
    public Puzzle puzzle(String id) {
        QueensProblem problem = PuzzleIds.parse(id);
        boolean unique = SolutionSearch.upTo(2, Position.start(problem), deadlines.after(TIME_TO_PROVE))
                .filter(solutions -> solutions.size() == 1)
                .isPresent();
        if (!unique || problem.given().size() == problem.size()) {
            throw new BadInputException("puzzle.not-one-solution", new Message.Quote(id));
        }
        return new Puzzle(PuzzleIds.of(problem), problem, Grader.gradeOrHighest(problem));
    }
}
