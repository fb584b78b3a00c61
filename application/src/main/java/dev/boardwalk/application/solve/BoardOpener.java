package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.DrawnShape;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Opens boards from users' files and IDs. Before one is played, it finds out how many solutions it has. */
public final class BoardOpener implements OpenBoards {
    private static final Optional<Duration> TIME_TO_PROVE = Optional.of(Duration.ofSeconds(10));

    private final BoardReader reader;
    private final PuzzleTypes types;
    private final Deadlines deadlines;

    @Inject
    public BoardOpener(BoardReader reader, PuzzleTypes types, Deadlines deadlines) {
        this.types = types;
        this.reader = reader;
        this.deadlines = deadlines;
    }

    @Override
    public QueensProblem fromFile(UserFile file, Limit sizeLimit) {
        return reader.readQueens(file, sizeLimit);
    }

    @Override
    public DrawnShape knightBoard(UserFile file) {
        return reader.readKnight(file);
    }

    @Override
    public PuzzleFile puzzleBoards(Variant variant, UserFile file) {
        PuzzleFile found = reader.readPuzzles(file);
        return new PuzzleFile(
                wantsMore -> found.entries().read(entry -> wantsMore.test(as(variant, entry))), found.isPicture());
    }

    @Override
    public PuzzleFile.Intact puzzleBoard(Variant variant, String id) {
        return as(variant, new PuzzleFile.Intact(types.boardOf(variant.type(), id), /* statesVariant= */ true))
                .intact();
    }

    /** Gives a board the rules of the variant that is meant, or says why it cannot have them. */
    private PuzzleFile.Entry as(Variant variant, PuzzleFile.Entry entry) {
        if (!(entry instanceof PuzzleFile.Intact intact)) {
            return entry;
        }
        PuzzleType meant = variant.type();
        PuzzleType found = types.of(intact.board());
        if (!found.command().equals(meant.command())) {
            return new PuzzleFile.Damaged(found.text("belongs-to", new Message.Quote(found.idOf(intact.board()))));
        }
        if (!intact.statesVariant()) {
            return new PuzzleFile.Intact(meant.withOwnRules(intact.board()), variant.isChosen(), intact.marks());
        }
        return variant.isChosen() && !found.equals(meant)
                ? new PuzzleFile.Damaged(Message.of("puzzle.other-stars", found.stars(), meant.stars()))
                : entry;
    }

    @Override
    public Puzzle puzzle(PuzzleType type, String id) {
        PuzzleBoard board = types.boardOf(type, id);
        if (type.idsNeedOneSolution()
                && (solutionsUpToTwo(board).orElse(0) != 1 || board.given().size() == board.piecesNeeded())) {
            throw new BadInputException("puzzle.not-one-solution", new Message.Quote(id));
        }
        return toPlay(board);
    }

    @Override
    public BroughtPuzzle anyPuzzle(String id, Variant variant) {
        PuzzleFile.Intact intact =
                new PuzzleFile.Intact(puzzle(types.ofId(id), id).board(), /* statesVariant= */ true);
        return first(PuzzleFile.of(List.of(intact), /* isPicture= */ false), variant);
    }

    @Override
    public BroughtPuzzle anyPuzzle(UserFile file, Variant variant) {
        return first(reader.readAnyPuzzles(file), variant);
    }

    @Override
    public BroughtPuzzle anyPuzzleIn(String text, Variant variant) {
        return types.ofId(text).looksLikeAnId(text)
                ? anyPuzzle(text, variant)
                : anyPuzzle(reader.namedOrHeldBy(text), variant);
    }

    private BroughtPuzzle first(PuzzleFile file, Variant variant) {
        PuzzleFile.Intact first = file.first(1).get(0).intact();
        // The number of stars carries over to the variants of whichever puzzle the file holds.
        List<PuzzleType> variants = types.variants(types.of(first.board()).command());
        PuzzleType meant = variants.stream()
                .filter(type -> type.stars() == variant.type().stars())
                .findFirst()
                .orElse(variant.isChosen() ? variant.type() : variants.get(0));
        return new BroughtPuzzle(
                toPlay(as(new Variant(meant, variant.isChosen()), first)
                        .intact()
                        .board()),
                first.marks(),
                file.count());
    }

    @Override
    public Puzzle toPlay(PuzzleBoard board) {
        int solutions = solutionsUpToTwo(board).orElseThrow(() -> new BadInputException("puzzle.undecided"));
        if (solutions == 0) {
            throw new BadInputException("puzzle.no-solution");
        }
        if (board.given().size() == board.piecesNeeded()) {
            throw new BadInputException("puzzle.solved-already");
        }
        Optional<Level> level = solutions == 1 ? Optional.of(Grader.gradeOrHighest(board)) : Optional.empty();
        PuzzleType type = types.of(board);
        // A saved puzzle is known by its ID, so its squares are put in the order that the ID has.
        return new Puzzle(type, type.boardOf(type.idOf(board)), level, Optional.empty());
    }

    private Optional<Integer> solutionsUpToTwo(PuzzleBoard board) {
        return SolutionSearch.upTo(2, Position.start(board), deadlines.after(TIME_TO_PROVE))
                .map(List::size);
    }
}
