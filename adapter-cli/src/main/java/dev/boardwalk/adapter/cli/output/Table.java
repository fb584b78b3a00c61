package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.text.Messages;
import java.util.List;
import java.util.Map;

/** Writes rows for a spreadsheet. A user's text stays text in it, and never becomes a formula. */
public interface Table {
    /** Writes a row from its cells by their columns' names. A column without a cell stays empty. */
    void write(Map<String, String> cells);

    /** Ends the table. If it has no rows, nothing has been written. */
    default void finish() {}

    static Table of(Format format, Output out, List<String> header, Messages messages) {
        return format == Format.XLSX ? new XlsxTable(out, header, messages) : new CsvTable(out, header);
    }
}
