package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.notation.PuzzLink;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Marks;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Reads the boards that are spelled out within one line. Each of these is the same board:
 *
 * <pre>
 *   4r-a2b2c2b2c2dbcd3
 *   https://puzz.link/p?starbattle/4/4/1/970o98
 *   AABB/CCBB/CCDB/CDDD
 *   AABB|CCBB|CCDB|CDDD
 *   AABBCCBBCCDBCDDD
 * </pre>
 */
final class OneLineBoards {
    /** The largest board has 26 squares in a row, and a row number may stand before them. */
    static final int WIDEST_ROW = 27;

    private static final Pattern WORD_BREAK = Pattern.compile("[\\s,;\"'|<>()\\[\\]]+");

    /** Any other address in a file only says where its boards came from. */
    private static final Pattern PUZZLE_SITE = Pattern.compile("(?i)starbattle|puzz\\.link|pzv\\.jp");

    /** Four or more rows joined by slashes. */
    private static final Pattern JOINED_ROWS = Pattern.compile("[^/.:]{3,}+(?:/[^/.:]{3,}+){3,}+");

    /** Words before the squares, as in {@code Board 7: AABB...}. */
    private static final Pattern CAPTION = Pattern.compile("^[^:=.]*+[:=.](?!0)");

    private OneLineBoards() {}

    /** Returns the boards that are single words of the line, and that no row of a grid could be taken for. */
    static List<PuzzleFile.Entry> amongWords(String line, Function<Message, BadInputException> locate) {
        return WORD_BREAK
                .splitAsStream(line)
                .flatMap(word -> inWord(word, line, locate).stream())
                .toList();
    }

    private static Optional<PuzzleFile.Entry> inWord(
            String word, String line, Function<Message, BadInputException> locate) {
        if ((PuzzLink.isAddress(word) && PUZZLE_SITE.matcher(word).find())
                || RegionIds.starsOf(word).isPresent()) {
            try {
                return Optional.of(new PuzzleFile.Intact(
                        PuzzLink.isAddress(word) ? PuzzLink.parse(word) : RegionIds.parse(word),
                        /* statesVariant= */ true));
            } catch (BadInputException e) {
                return Optional.of(
                        new PuzzleFile.Damaged(locate.apply(e.explanation()).explanation()));
            }
        }
        Optional<LabelledGrid> grid = JOINED_ROWS.matcher(word).matches()
                ? ofRows(List.of(word.split("/")))
                : word.length() > WIDEST_ROW
                        ? ofSquares(RowText.labels(CAPTION.matcher(word).replaceFirst("")))
                                .filter(squares -> squares.labels().size() > WIDEST_ROW)
                        : Optional.empty();
        return grid.map(found -> Header.apply(line, found, Marks.NONE, locate));
    }

    /** Reads a whole line that is no row of a grid, as all the rows of a board or as all its squares. */
    static Optional<LabelledGrid> wholeLine(String line) {
        List<String> labels = RowText.labels(CAPTION.matcher(line).replaceFirst(""));
        return ofSquares(labels).or(() -> ofRows(labels));
    }

    static Optional<LabelledGrid> ofRows(List<String> rows) {
        return Optional.of(new LabelledGrid(rows.stream().map(RowText::labels).toList()))
                .filter(OneLineBoards::isLikely);
    }

    static Optional<LabelledGrid> ofSquares(List<String> labels) {
        return Optional.of(LabelledGrid.ofSquares(labels)).filter(OneLineBoards::isLikely);
    }

    /** Any text may happen to have about the right number of letters, but not in the runs that regions make. */
    private static boolean isLikely(LabelledGrid grid) {
        List<String> labels = grid.labels();
        return grid.resemblesABoard()
                && grid.regions().stream()
                                .filter(label ->
                                        RowText.badLabel(List.of(label)).isPresent())
                                .count()
                        <= 1
                && (grid.isSound() || 4 * RowText.runs(labels) <= 3L * labels.size());
    }
}
