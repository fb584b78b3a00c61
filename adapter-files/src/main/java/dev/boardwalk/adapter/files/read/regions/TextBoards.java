package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Turns the paragraphs of a text into boards, one paragraph after another. It keeps the latest board back, because the
 * next lines may belong to it: a grid of a player's marks, or the grid that an ID is the title of.
 */
final class TextBoards {

    private final InputFile file;
    private final Predicate<PuzzleFile.Entry> wantsMore;

    /** The latest lines that are no part of a board, while they could be a grid of marks. */
    private final List<TextRow> otherLines = new ArrayList<>();

    /** The last header since the latest board, or an empty line. */
    private String header = "";

    private Optional<PuzzleFile.Entry> latest = Optional.empty();
    private Optional<LabelledGrid> latestGrid = Optional.empty();
    /** Whether the latest board was one word, such as an ID, which may be the title of the next grid. */
    private boolean mayLatestBeATitle;

    private int latestRemnant = -1;
    private boolean isStopped;

    TextBoards(InputFile file, Predicate<PuzzleFile.Entry> wantsMore) {
        this.file = file;
        this.wantsMore = wantsMore;
    }

    boolean isStopped() {
        return isStopped;
    }

    void read(List<TextRow> paragraph) {
        int from = 0;
        for (int i = 0; i < paragraph.size() && !isStopped; i++) {
            TextRow line = paragraph.get(i);
            List<PuzzleFile.Entry> words = OneLineBoards.amongWords(line.text(), locate(line));
            if (!words.isEmpty()) {
                readGrids(paragraph.subList(from, i));
                words.forEach(this::add);
                mayLatestBeATitle = true;
                from = i + 1;
            }
        }
        readGrids(paragraph.subList(from, paragraph.size()));
    }

    /** Hands over the board that was kept back. */
    void finish() {
        isStopped = isStopped || (latest.isPresent() && !wantsMore.test(latest.get()));
        latest = Optional.empty();
    }

    private void add(PuzzleFile.Entry entry) {
        finish();
        latest = Optional.of(entry);
        mayLatestBeATitle = false;
        header = "";
        otherLines.clear();
    }

    private void readGrids(List<TextRow> lines) {
        int from = 0;
        for (Optional<GridLines> grid = GridLines.find(lines, 0);
                grid.isPresent() && !isStopped;
                grid = GridLines.find(lines, from)) {
            lines.subList(from, grid.get().first()).forEach(this::readOtherLine);
            grid.get().boards().forEach(this::readBoard);
            from = grid.get().end();
        }
        lines.subList(from, lines.size()).forEach(this::readOtherLine);
    }

    /** Whether a line is what is left of a board that was cut off: a row like those of an earlier grid, or a word that has the runs of regions. */
    private boolean isRemnant(TextRow line) {
        List<String> labels = line.labels();
        if (latest.isEmpty() || !line.hasOnlyLabels() || TextMarks.isRowOfMarks(labels)) {
            return false;
        }
        boolean isLikeARow = latestGrid
                .filter(before -> line.width() == before.width()
                        && before.regions().containsAll(labels)
                        && RowText.runs(labels) < labels.size()
                        && !Set.of("0", "1").containsAll(labels))
                .isPresent();
        return isLikeARow
                || (line.width() > 2 * LabelledGrid.SMALLEST
                        && Set.copyOf(labels).size() > 1
                        && !Set.of("0", "1").containsAll(labels)
                        && 3 * RowText.runs(labels) <= 2L * line.width());
    }

    private void readOtherLine(TextRow line) {
        Optional<LabelledGrid> grid = OneLineBoards.wholeLine(line.text());
        if (grid.isPresent()) {
            add(grid.get().toEntry(Marks.NONE, locate(line)));
            return;
        }
        if (isRemnant(line)) {
            if (line.number() != latestRemnant + 1) {
                add(damaged(line, Message.of("regions.remnant")));
            }
            latestRemnant = line.number();
            return;
        }
        header = Header.isOne(line.text()) ? line.text() : header;
        if (!TextMarks.isRowOfMarks(line.labels())
                || otherLines.stream().anyMatch(other -> other.width() != line.width())) {
            otherLines.clear();
        }
        otherLines.add(line);
        if (TextMarks.isRowOfMarks(line.labels())
                && latest.orElse(null) instanceof PuzzleFile.Intact intact
                && otherLines.size() == line.width()
                && line.width() == intact.board().size()) {
            latest = Optional.of(new PuzzleFile.Intact(
                    intact.board(),
                    intact.statesVariant(),
                    TextMarks.alone(TextRow.gridOf(otherLines).rows())));
        }
    }

    private void readBoard(List<TextRow> rows) {
        if (latest.isPresent() && rows.stream().allMatch(row -> TextMarks.isRowOfMarks(row.labels()))) {
            rows.forEach(this::readOtherLine);
            return;
        }
        add(damageIn(rows).orElseGet(() -> toEntry(rows)));
        latestGrid = Optional.of(TextRow.gridOf(rows));
    }

    private PuzzleFile.Entry toEntry(List<TextRow> rows) {
        LabelledGrid grid = GridLines.withoutAxes(TextRow.gridOf(rows));
        Marks marks = TextMarks.besideLabels(rows.stream()
                .skip((long) rows.size() - grid.rows().size())
                .map(TextRow::text)
                .toList());
        if (mayLatestBeATitle && latest.orElse(null) instanceof PuzzleFile.Intact title) {
            Optional<String> stars =
                    Optional.of(Integer.toString(RegionBoard.of(title.board()).stars()));
            if (grid.withStars(stars).toEntry(marks, locate(rows.get(0))) instanceof PuzzleFile.Intact same
                    && same.board().equals(title.board())) {
                latest = Optional.empty();
                return new PuzzleFile.Intact(same.board(), title.statesVariant(), marks);
            }
        }
        return Header.apply(header, grid, marks, locate(rows.get(0)));
    }

    /** Finds the first line that is no row of the board, so that the message can name it. */
    private Optional<PuzzleFile.Entry> damageIn(List<TextRow> rows) {
        int width = TextRow.gridOf(rows).width();
        for (int i = 0; i < rows.size(); i++) {
            TextRow row = rows.get(i);
            Optional<String> bad = RowText.badLabel(row.labels());
            if (bad.isPresent()) {
                return Optional.of(damaged(row, Message.of("regions.bad-symbol", new Message.Quote(bad.get()))));
            }
            if (row.width() != width) {
                return Optional.of(damaged(row, Message.of("regions.ragged", i + 1, row.width(), width)));
            }
        }
        return Optional.empty();
    }

    private PuzzleFile.Entry damaged(TextRow line, Message why) {
        return new PuzzleFile.Damaged(locate(line).apply(why).explanation());
    }

    private Function<Message, BadInputException> locate(TextRow line) {
        return why -> file.refusal(line.number(), why);
    }
}
