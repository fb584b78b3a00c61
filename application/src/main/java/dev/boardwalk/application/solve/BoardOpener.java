package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Opens boards from users' files and IDs. Before one is played, it finds out how many solutions it has. */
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
    public TourProblem knightBoard(UserFile file) {
        return reader.readKnight(file);
    }

    @Override
    public RegionFile regionBoards(UserFile file) {
        return reader.readRegions(file);
    }

    @Override
    public Puzzle puzzle(String id) {
        if (RegionIds.begins(id)) {
            throw new BadInputException("puzzle.of-regions", new Message.Quote(id));
        }
        QueensProblem problem = PuzzleIds.parse(id);
        if (solutionsUpToTwo(problem).orElse(0) != 1 || problem.given().size() == problem.size()) {
            throw new BadInputException("puzzle.not-one-solution", new Message.Quote(id));
        }
        return new Puzzle(PuzzleIds.of(problem), problem, Grader.gradeOrHighest(problem));
    }

    @Override
    public Puzzle anyPuzzle(String id) {
        return RegionIds.begins(id) ? toPlay(RegionIds.parse(id)) : puzzle(id);
    }

    @Override
    public Puzzle anyPuzzle(UserFile file) {
        return toPlay(reader.readEither(file));
    }

    @Override
    public Puzzle toPlay(PuzzleBoard board) {
        int solutions = solutionsUpToTwo(board).orElseThrow(() -> new BadInputException("puzzle.undecided"));
        if (solutions == 0) {
            throw new BadInputException("puzzle.no-solution");
        }
        if (board.given().size() == board.size()) {
            throw new BadInputException("puzzle.solved-already");
        }
        Optional<Level> level = solutions == 1 ? Optional.of(Grader.gradeOrHighest(board)) : Optional.empty();
        return new Puzzle(PuzzleIds.of(board), board, level, Optional.empty());
    }

    private Optional<Integer> solutionsUpToTwo(PuzzleBoard board) {
        return SolutionSearch.upTo(2, Position.start(board), deadlines.after(TIME_TO_PROVE))
                .map(List::size);
    }
}
