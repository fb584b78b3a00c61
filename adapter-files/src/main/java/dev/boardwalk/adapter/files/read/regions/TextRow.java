package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.adapter.files.read.text.TextLines;
import java.util.List;

/** A line of a file with region boards, and the labels that it has if it is a row of one. */
record TextRow(int number, String text, List<String> labels) {
    TextRow(TextLines.Line line) {
        this(line.number(), line.text(), RowText.labels(line.text()));
    }

    int width() {
        return labels.size();
    }

    /** Whether each label could name a region. */
    boolean hasOnlyLabels() {
        return RowText.badLabel(labels).isEmpty();
    }

    static LabelledGrid gridOf(List<TextRow> rows) {
        return new LabelledGrid(rows.stream().map(TextRow::labels).toList());
    }
}
