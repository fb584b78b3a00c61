package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * Writes a mark sheet as an Excel file, with a frozen header and each verdict in colour. Only counts are numbers. Every other
 * cell is text, so that an ID keeps its zeros.
 */
final class XlsxTable implements Table {
    /** What a teacher looks for comes first. The other columns keep their order. */
    private static final List<String> FIRST = List.of("student", "id", "status", "why");

    private static final Set<String> COUNTS = Set.of("valid", "invalid", "duplicate", "missing", "line");
    private static final Set<String> CODES = Set.of("status", "ok", "roster");
    private static final String GREEN = "C6EFCE";
    private static final String RED = "FFC7CE";
    private static final String AMBER = "FFEB9C";
    private static final String GREY = "D9D9D9";
    private static final Map<String, String> COLOURS = Map.of(
            "right",
            GREEN,
            "true",
            GREEN,
            "wrong",
            RED,
            "false",
            RED,
            "unsure",
            AMBER,
            "unreadable",
            AMBER,
            "not-listed",
            AMBER,
            "ambiguous",
            AMBER);

    /** Excel calls a file damaged if a cell has more. */
    private static final int LONGEST_CELL = 32_000;

    private static final int WIDEST_COLUMN = 60;

    private final Output out;
    private final List<String> header;
    private final Messages messages;
    private final List<Map<String, String>> rows = new ArrayList<>();

    XlsxTable(Output out, List<String> header, Messages messages) {
        this.out = out;
        this.header = Stream.concat(FIRST.stream().filter(header::contains), header.stream())
                .distinct()
                .toList();
        this.messages = messages;
    }

    @Override
    public void write(Map<String, String> cells) {
        rows.add(cells);
    }

    @Override
    public void finish() {
        if (rows.isEmpty()) {
            return;
        }
        try (Workbook book = new Workbook(out.asStream(), "Boardwalk", null)) {
            Worksheet sheet = book.newWorksheet(messages.say("cli.sheet.name"));
            for (int column = 0; column < header.size(); column++) {
                writeColumn(sheet, column);
            }
            sheet.freezePane(1, 1);
            sheet.setAutoFilter(0, 0, rows.size(), header.size() - 1);
        } catch (IOException e) {
            throw new Output.WriteException(e);
        }
    }

    private void writeColumn(Worksheet sheet, int column) {
        String key = header.get(column);
        String title = messages.say("cli.column." + key);
        sheet.value(0, column, title);
        sheet.style(0, column).bold().set();
        // The button of the filter takes some room.
        int width = Output.widthOf(title) + 2;
        for (int row = 1; row <= rows.size(); row++) {
            String cell = rows.get(row - 1).getOrDefault(key, "");
            if (cell.isEmpty()) {
                continue;
            }
            String text = CODES.contains(key) || key.equals("form")
                    ? messages.say("cli.word." + cell)
                    : cell.substring(0, Math.min(LONGEST_CELL, cell.length()));
            width = Math.max(width, Output.widthOf(text));
            if (COUNTS.contains(key)) {
                sheet.value(row, column, Long.valueOf(cell));
                sheet.style(row, column).horizontalAlignment("left").set();
                continue;
            }
            sheet.value(row, column, text);
            boolean isColoured =
                    CODES.contains(key) && !cell.equals("listed") && !(key.equals("ok") && header.contains("status"));
            (isColoured
                            ? sheet.style(row, column).fillColor(COLOURS.getOrDefault(cell, GREY))
                            : sheet.style(row, column))
                    .format("@")
                    .wrapText(key.equals("why"))
                    .set();
        }
        sheet.width(column, Math.min(WIDEST_COLUMN, width + 2));
    }
}
