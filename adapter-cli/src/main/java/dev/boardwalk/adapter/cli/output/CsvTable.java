package dev.boardwalk.adapter.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.boardwalk.adapter.cli.io.Output;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes rows of CSV for a spreadsheet, in which every cell stays text. The header comes with the first row. */
final class CsvTable implements Table {
    /** A spreadsheet would run a cell that begins like this as a formula, so such a cell gets a ' in front. */
    private static final Pattern FORMULA_START = Pattern.compile("\\s*+[=+\\-@＝＋－＠]");

    private final Output out;
    private final List<String> header;
    private boolean headerWritten;

    CsvTable(Output out, List<String> header) {
        this.out = out;
        this.header = header;
    }

    @Override
    public void write(Map<String, String> cells) {
        if (!headerWritten) {
            // Without this byte order mark, Excel reads UTF-8 as the system's code page.
            out.utf8("\uFEFF");
            writeRow(header);
            headerWritten = true;
        }
        writeRow(header.stream().map(column -> cells.getOrDefault(column, "")).toList());
    }

    private void writeRow(List<String> cells) {
        StringWriter row = new StringWriter();
        // Cells are quoted because some spreadsheets split at semicolons. A file named "a;=1+1" would otherwise yield a
        // cell with a formula.
        try (CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(row)) {
            csv.writeRecord(cells.stream()
                    .map(cell -> FORMULA_START.matcher(cell).lookingAt() ? "'" + cell : cell)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.utf8(row.toString());
    }
}
