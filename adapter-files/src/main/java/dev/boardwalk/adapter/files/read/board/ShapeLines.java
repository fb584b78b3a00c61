package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Picks the rows of a knight's board out of a file's lines, for {@link KnightBoardReader}. A row is a line of symbols
 * such as {@code N..#}. It skips titles before the board, remarks after it, a table's rules (lines such as
 * {@code +--+}) and even spacing between the rows. It refuses a line that could be a row just as well as not.
 */
final class ShapeLines {
    private static final Pattern RULE = Pattern.compile("[-+=|:\\s]*[-+=][-+=|:\\s]*|```\\w*");
    private static final Pattern MARKDOWN_RULE = Pattern.compile("\\|[-:| ]+");
    private static final Pattern EMPTY_TABLE_ROW = Pattern.compile("[,;\"\\s]*");
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[,;|\"\\s]+");

    /** A title that is only a number or a size, such as {@code #1}, {@code 10.} or {@code 10x10}. */
    private static final Pattern NUMBER_TITLE =
            Pattern.compile("\"?(?:(?:#+ ?|no?\\.? ?|\\()?[1-9]\\d{0,2}[.:)、]?|[1-9]\\d* ?[x×] ?[1-9]\\d*)[\",;]*");

    private final InputFile file;
    private final List<ShapeRow> rows = new ArrayList<>();

    /** For each row, the number of blank lines and rules before it. */
    private final List<Integer> gaps = new ArrayList<>();

    private final Map<Integer, String> numberLikeByLine = new HashMap<>();
    private boolean neededAChoice;

    ShapeLines(InputFile file) {
        this.file = file;
        read();
        while (!rows.isEmpty() && rows.get(0).isEmpty()) {
            skip(0);
        }
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
            skip(rows.size() - 1);
        }
        if (rows.isEmpty()) {
            throw file.refusal(Message.of("shape.none"));
        }
        checkForNumber(0);
        checkForNumber(rows.size() - 1);
        checkGaps();
    }

    List<ShapeRow> rows() {
        return rows;
    }

    /** Whether a line was skipped or kept that could have been meant otherwise. */
    boolean neededAChoice() {
        return neededAChoice;
    }

    private void read() {
        boolean isAfterRemark = false;
        long symbols = 0;
        int previous = 0;
        try (TextLines lines = new TextLines(file)) {
            for (Optional<TextLines.Line> next = lines.next(); next.isPresent(); next = lines.next()) {
                TextLines.Line line = next.get();
                if (RULE.matcher(line.text()).matches()
                        || EMPTY_TABLE_ROW.matcher(line.text()).matches()) {
                    // At the edge of a table, a row of empty cells could also be a row of holes.
                    neededAChoice |= !line.text().isBlank()
                            && EMPTY_TABLE_ROW.matcher(line.text()).matches();
                    // Markdown wants a rule after a table's first row only, so that one is no gap.
                    previous += rows.size() == 1
                                    && MARKDOWN_RULE.matcher(line.text()).matches()
                            ? 1
                            : 0;
                } else if (isRemark(line.text()) || isSurelyANumber(line.text())) {
                    isAfterRemark = !rows.isEmpty();
                    neededAChoice = true;
                } else if (isAfterRemark) {
                    throw file.refusal(line.number(), Message.of("board.second"));
                } else {
                    ShapeRow row = ShapeRow.of(line, file);
                    symbols += Math.max(1, row.positions().count());
                    Limit.TOUR_SEARCH.checkInFile(file.name(), symbols);
                    rows.add(row);
                    gaps.add(line.number() - previous - 1);
                    previous = line.number();
                    if (NUMBER_TITLE.matcher(line.text()).matches()) {
                        numberLikeByLine.put(line.number(), line.text());
                    }
                }
            }
        }
    }

    /**
     * A damaged row must be refused, and not skipped. So a line is no remark if it has only one letter or digit that is
     * no symbol, or if most of its cells are symbols.
     */
    private static boolean isRemark(String line) {
        List<String> cells = BETWEEN_CELLS.splitAsStream(line).toList();
        long symbols = cells.stream()
                .filter(cell -> cell.length() == 1 && ShapeRow.SYMBOLS.contains(cell))
                .count();
        return line.chars()
                                .filter(symbol ->
                                        Character.isLetterOrDigit(symbol) && ShapeRow.SYMBOLS.indexOf(symbol) < 0)
                                .count()
                        > 1
                && !line.contains("..")
                && 2 * symbols <= cells.size();
    }

    /** A title such as {@code #2} is no row. Three bare digits may be a damaged one. */
    private boolean isSurelyANumber(String line) {
        return rows.isEmpty()
                && NUMBER_TITLE.matcher(line).matches()
                && !line.matches("\\d{3}")
                && line.matches(".*([2-9():、o]|\\d[x×]\\d\\d).*");
    }

    /** A line such as {@code #1} or {@code 10} is made of symbols. It is a row if it is as wide as the board. */
    private void checkForNumber(int index) {
        ShapeRow row = rows.get(index);
        String written = numberLikeByLine.get(row.line());
        if (written == null || rows.size() < 2) {
            return;
        }
        neededAChoice = true;
        int left = rows.stream().mapToInt(ShapeRow::start).min().orElseThrow();
        int right = rows.stream().mapToInt(ShapeRow::end).max().orElseThrow();
        if (index == 0 && rows.size() > 2 && gaps.get(1) > gaps.get(2)) {
            skip(0);
        } else if (row.start() == left && row.end() < right) {
            throw file.refusal(row.line(), Message.of("shape.number", new Message.Quote(written)));
        }
    }

    /** Equal gaps between all the rows are only spacing. A wider one could also be a row of holes. */
    private void checkGaps() {
        int narrowest = gaps.stream().skip(1).min(Integer::compare).orElse(0);
        for (int index = 1; index < rows.size(); index++) {
            if (gaps.get(index) > narrowest) {
                throw file.refusal(rows.get(index).line(), Message.of("shape.blank-line"));
            }
        }
        neededAChoice |= narrowest > 0;
    }

    private void skip(int index) {
        rows.remove(index);
        gaps.remove(index);
        neededAChoice = true;
    }
}
