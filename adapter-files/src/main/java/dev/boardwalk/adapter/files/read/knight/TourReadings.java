package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.layout.OneSquare;
import dev.boardwalk.adapter.files.read.layout.Readings;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The ways in which programs write knight's tours. A new way is one more line in {@link #propose}.
 *
 * @param holes the number of blocked squares, which tells a whole path from one that is cut short
 */
public record TourReadings(
        ReadOptions options, Optional<Dimensions> givenSize, int holes, AnswerFile.TourListener listener)
        implements Readings<TourAnswer> {
    /** So many knight's moves in a row, to squares that all differ, do not arise by chance. */
    private static final int BEYOND_CHANCE = 8;

    /** Whether a huge tour is right is left to its judge. */
    private static final int MOST_STEPS_LOOKED_AT = 10_000;

    private static final Pattern SQUARE =
            Pattern.compile("[(\\[]\\s*+\\d++\\s*+,\\s*+\\d++\\s*+[)\\]]|\\b[a-z]\\d\\d?\\b");

    @Override
    public List<Layout<TourAnswer>> propose(List<AnswerLine> lines) {
        if (OneSquare.fits(lines, givenSize)) {
            return List.of(new OneSquare<>(AnswerForm.GRID, TourReadings::tourOfOneSquare));
        }
        List<Layout<TourAnswer>> layouts = new ArrayList<>();
        if (MovesLayout.mayFit(lines) || options.form().equals(Optional.of(AnswerForm.MOVES))) {
            layouts.add(new MovesLayout(holes));
        }
        layouts.addAll(StepGridLayout.propose(lines, this));
        layouts.addAll(PathLayout.propose(lines, this));
        layouts.addAll(OneLineLayout.propose(lines, givenSize));
        return layouts;
    }

    private static TourAnswer tourOfOneSquare(AnswerLine line) {
        WrittenPath path = new WrittenPath();
        path.add(new Square(0, 0), line.number());
        return new TourAnswer.ReadablePath(
                AnswerForm.GRID,
                path,
                Optional.of(Dimensions.square(1)),
                List.of(PairConvention.INDEX),
                Optional.of(Message.of("form.one-square")),
                1);
    }

    /** The board with holes that the user described, if any. */
    Optional<Board> givenShape() {
        return givenSize.flatMap(listener::shapeOf);
    }

    /** The lowest row or column that has a square. It is above 0 if the first row and column are all holes. */
    int lowestCoordinate() {
        return givenShape()
                // Fewer holes cannot fill both edges, which saves a pass over a huge board.
                .filter(shape -> shape.holes().size() >= shape.dimensions().longSide())
                .map(shape -> shape.dimensions()
                        .squares()
                        .filter(shape::contains)
                        .mapToInt(square -> Math.min(square.row(), square.col()))
                        .min()
                        .orElse(0))
                .orElse(0);
    }

    /** Whether a short row has a number for each square that this row of the shape has. */
    boolean fitsShape(StepRow row, int index) {
        Board shape = givenShape().orElseThrow();
        int line = index % shape.dimensions().rows();
        // Two equal numbers are an echo of the board's size.
        return row.numbers() == StepGrid.freeSquares(shape, line) && (row.length() != 2 || row.cell(0) != row.cell(1));
    }

    /** Whether a path has as many squares as the board that was given, or else as the smallest one around it. */
    boolean fillsItsBoard(WrittenPath path) {
        return path.length()
                >= givenShape()
                        .map(Board::squareCount)
                        .orElseGet(() -> Math.max(
                                BEYOND_CHANCE, givenSize.map(Dimensions::area).orElse(path.boundsArea()) - holes));
    }

    /** How many of a path's first squares are reached by knight's moves, and all differ. */
    static int soundSteps(WrittenPath path) {
        Set<Square> visited = new HashSet<>();
        Optional<Square> last = Optional.empty();
        for (Square square : path) {
            if (visited.size() == MOST_STEPS_LOOKED_AT) {
                return path.length();
            }
            if (last.filter(from -> !Jumps.areOneMoveApart(from, square)).isPresent() || !visited.add(square)) {
                break;
            }
            last = Optional.of(square);
        }
        return visited.size();
    }

    @Override
    public Quality qualityOf(TourAnswer answer, Optional<Dimensions> size) {
        if (answer instanceof TourAnswer.Flawed flawed) {
            return switch (flawed.flaw().code()) {
                case "step-missing" ->
                    flawed.flaw().message().arguments().contains(1) ? Quality.BARELY_BEGUN : Quality.WRONG;
                case "step-twice", "broken-chain" -> Quality.WRONG;
                default -> Quality.DAMAGED;
            };
        }
        TourAnswer.ReadablePath tour = (TourAnswer.ReadablePath) answer;
        WrittenPath path = tour.path();
        int sound = soundSteps(path);
        if (sound < path.length()) {
            return sound >= BEYOND_CHANCE ? Quality.RIGHT_AT_FIRST : Quality.WRONG;
        }
        if (tour.dimensions()
                .map(board -> path.length() >= board.area() - holes)
                .orElseGet(() -> fillsItsBoard(path))) {
            return Quality.RIGHT;
        }
        return sound >= BEYOND_CHANCE ? Quality.UNFINISHED : Quality.BARELY_BEGUN;
    }

    @Override
    public int lengthOf(TourAnswer answer) {
        return answer instanceof TourAnswer.ReadablePath tour ? tour.path().length() : 0;
    }

    @Override
    public Likeness likenessOf(AnswerLine line, Optional<Reading> reading) {
        Tokens tokens = line.tokens();
        if (SQUARE.matcher(line.text()).results().limit(BEYOND_CHANCE).count() == BEYOND_CHANCE) {
            return Likeness.WHOLE;
        }
        int longest = tokens.runs().stream()
                .filter(run -> !tokens.isAxis(run) && !tokens.separator(run).matches("[:/.]"))
                .mapToInt(Tokens.Run::length)
                .max()
                .orElse(0);
        return longest >= 12 ? Likeness.WHOLE : longest > 0 ? Likeness.ROW : Likeness.NONE;
    }

    @Override
    public TourAnswer flawed(AnswerForm form, AnswerLine line, Reason flaw) {
        return new TourAnswer.Flawed(form, line.number(), flaw);
    }

    @Override
    public boolean allowsSeveralSizes() {
        return true;
    }
}
