package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rows of a region puzzle's board, as a reader of text, JSON or web pages has found them. A label is whatever a
 * file writes for a square, such as a letter, a number or a colour. Squares with equal labels form one region, and N
 * rows must have N regions. For example, {@code AABB CCBB CCDB CDDD} are the four rows of a board.
 *
 * @param stars the number of stars as the file has it, if it has one
 */
record LabelledGrid(List<List<String>> rows, Optional<String> stars) {
    /** The label of a square for which the file gives no region, or several. */
    static final String MISSING = "";

    static final int SMALLEST = 4;

    private static final Set<String> BLOCKED = Set.of("#", "@");

    LabelledGrid(List<List<String>> rows) {
        this(rows, Optional.empty());
    }

    /** Cuts the labels of all squares, in reading order, into the rows of the square board that is nearest in size. */
    static LabelledGrid ofSquares(List<String> labels) {
        int size = Math.max(1, nearestSize(labels.size()));
        return new LabelledGrid(IntStream.iterate(0, first -> first < labels.size(), first -> first + size)
                .mapToObj(first -> labels.subList(first, Math.min(labels.size(), first + size)))
                .toList());
    }

    static int nearestSize(int squares) {
        return (int) Math.round(Math.sqrt(squares));
    }

    LabelledGrid withStars(Optional<String> stated) {
        return new LabelledGrid(rows, stated);
    }

    /** The length that most rows have. Among equally common ones it is the greatest, and without rows it is 0. */
    int width() {
        Map<Integer, Long> rowsByWidth =
                rows.stream().collect(Collectors.groupingBy(List::size, Collectors.counting()));
        return rowsByWidth.entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    List<String> labels() {
        return rows.stream().flatMap(List::stream).toList();
    }

    /** The different labels that name regions. */
    List<String> regions() {
        return labels().stream()
                .distinct()
                .filter(label -> !BLOCKED.contains(label) && !label.equals(MISSING))
                .toList();
    }

    /** Whether it is square, with as many regions as rows. */
    boolean isSound() {
        return rows.stream().allMatch(row -> row.size() == rows.size())
                && regions().size() == rows.size();
    }

    /** Whether it is a board, or would be but for some damage. A solution in ones and zeros has too few labels for that. */
    boolean resemblesABoard() {
        int width = width();
        int regions = regions().size();
        return width >= SMALLEST
                && rows.size() >= Math.min(3, width / 2)
                && rows.size() <= 2 * width
                && regions >= Math.max(3, Math.min(width, rows.size()) - 2)
                && regions <= width + 2;
    }

    /** Returns the board. If the rows make none, {@code locate} adds to the cause where in the file they are. */
    PuzzleFile.Entry toEntry(Marks marks, Function<Message, BadInputException> locate) {
        try {
            return new PuzzleFile.Intact(toBoard(), stars.isPresent(), marks);
        } catch (BadInputException e) {
            return new PuzzleFile.Damaged(locate.apply(e.explanation()).explanation());
        }
    }

    private RegionBoard toBoard() {
        if (rows.isEmpty()) {
            throw new BadInputException("regions.empty");
        }
        int width = width();
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() != width) {
                throw new BadInputException(
                        "regions.ragged", row + 1, rows.get(row).size(), width);
            }
            if (rows.get(row).contains(MISSING)) {
                throw new BadInputException(
                        "regions.missing", row + 1, rows.get(row).indexOf(MISSING) + 1);
            }
        }
        if (rows.size() != width) {
            throw new BadInputException("regions.not-square", rows.size(), width);
        }
        int size = Limit.PUZZLE.check(width);
        List<String> regions = regions();
        if (regions.size() != size) {
            throw new BadInputException(wrongNumberOf(regions));
        }
        if (stars.isEmpty() && showsQueensAsBlocked()) {
            throw new BadInputException("regions.is-an-answer");
        }
        return new RegionBoard(
                size,
                labels().stream()
                        .map(label -> BLOCKED.contains(label) ? PuzzleBoard.NO_REGION : regions.indexOf(label))
                        .toList(),
                stars.map(Limit.STARS::parse).orElse(1));
    }

    private Message wrongNumberOf(List<String> regions) {
        Message count = Message.of("regions.count", rows.size(), regions.size());
        if (regions.size() < rows.size()) {
            return count;
        }
        List<String> labels = labels();
        long ignoringCase = regions.stream()
                .map(label -> label.toLowerCase(Locale.ROOT))
                .distinct()
                .count();
        String rarest =
                Collections.min(regions, Comparator.comparingInt(label -> Collections.frequency(labels, label)));
        return Message.of(
                "two-sentences",
                count,
                ignoringCase == rows.size()
                        ? Message.of("regions.case-matters")
                        : Message.of("regions.rarest", new Message.Quote(rarest)));
    }

    /** Students' programs print a solution with # for each queen, which has as many in each row and column, and none touching.
     * A few puzzles are blocked like that too, but those state their stars. */
    private boolean showsQueensAsBlocked() {
        List<Square> marked = Dimensions.square(rows.size())
                .squares()
                .filter(square -> rows.get(square.row()).get(square.col()).equals("#"))
                .toList();
        int each = marked.size() / rows.size();
        return each >= 1
                && each <= RegionBoard.MOST_STARS
                && marked.stream()
                        .allMatch(one -> marked.stream()
                                                .filter(other -> other.row() == one.row())
                                                .count()
                                        == each
                                && marked.stream()
                                                .filter(other -> other.col() == one.col())
                                                .count()
                                        == each
                                && marked.stream()
                                                .filter(other -> Math.abs(other.row() - one.row()) <= 1
                                                        && Math.abs(other.col() - one.col()) <= 1)
                                                .count()
                                        == 1);
    }
}
