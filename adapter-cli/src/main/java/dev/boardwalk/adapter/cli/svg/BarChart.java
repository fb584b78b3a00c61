package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.Spread;
import dev.boardwalk.application.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleToLongFunction;

/** Draws the rows of {@code queens compare} for one size as horizontal bars, in a panel for each measure. A whisker on a bar shows its spread. */
record BarChart(List<ComparisonRow> rows, List<ChartMeasure> measures, Messages messages) {
    private static final int WIDTH = 2400;
    private static final int TOP = 240;
    private static final int ROW_HEIGHT = 110;
    private static final int BELOW_ROWS = 190;
    private static final int TEXT_SIZE = 36;

    /** The room on the right of each panel, for the longest bar's figure. */
    private static final int GAP = 150;

    void write(Output out) {
        boolean toTheLast = rows.stream().anyMatch(row -> row.solutions().isPresent());
        String title = messages.say(
                toTheLast ? "cli.figure.bars-all" : "cli.figure.bars",
                rows.get(0).size());
        List<String> names =
                rows.stream().map(row -> ComparisonCharts.nameOf(row, messages)).toList();
        int nameSize = Svg.sizeToFit(names, TEXT_SIZE, WIDTH / 3);
        int left = 70 + Svg.widthOf(names, nameSize);
        Svg svg = new Svg(out, title, WIDTH, bottom() + BELOW_ROWS, /* mayBeTall= */ true);
        svg.put("<g fill='%s'>", Svg.FOREGROUND);
        svg.text(WIDTH / 2, 80, 68, title);
        svg.text(WIDTH / 2, 160, TEXT_SIZE, messages.say("cli.figure.whiskers"));
        for (int row = 0; row < rows.size(); row++) {
            svg.label(left - 24, middleOf(row), nameSize, "end", names.get(row));
        }
        int panel = (WIDTH - left) / measures.size();
        for (int index = 0; index < measures.size(); index++) {
            drawPanel(svg, measures.get(index), left + index * panel, panel - GAP);
        }
        svg.end();
    }

    private int bottom() {
        return TOP + rows.size() * ROW_HEIGHT;
    }

    private static int middleOf(int row) {
        return TOP + row * ROW_HEIGHT + ROW_HEIGHT / 2;
    }

    private void drawPanel(Svg svg, ChartMeasure measure, int left, int width) {
        ChartAxis axis = measure.axis(rows, messages);
        DoubleToLongFunction x = value -> left + Math.round(axis.share(value) * width);
        int everyNth = 1 + axis.ticks().size() * 130 / width;
        for (int index = 0; index < axis.ticks().size(); index++) {
            long tick = axis.ticks().get(index);
            svg.put(
                    "<path d='M%d %dV%d' stroke='#ddd' stroke-width='2'/>",
                    x.applyAsLong((double) tick), TOP, bottom());
            if (index % (axis.logarithmic() ? everyNth : 5) == 0) {
                svg.text(x.applyAsLong((double) tick), bottom() + 36, 28, String.format(Locale.ROOT, "%,d", tick));
            }
        }
        svg.text(
                left + width / 2,
                bottom() + 105,
                Svg.sizeToFit(List.of(axis.label()), TEXT_SIZE, width + GAP - 30),
                axis.label());
        for (int row = 0; row < rows.size(); row++) {
            Optional<ChartMeasure.Value> value = measure.of(rows.get(row));
            int y = middleOf(row);
            if (value.isEmpty()) {
                svg.label(
                        left + 12,
                        y,
                        28,
                        "start",
                        messages.say(
                                rows.get(row).result() == ComparisonRow.Result.DONE
                                        ? "cli.figure.none-solved"
                                        : "cli.compare.timeout"));
                continue;
            }
            double mean = value.get().mean();
            svg.put(
                    "<rect x='%d' y='%d' width='%d' height='56' fill='#7fb8d9'/>",
                    left, y - 28, x.applyAsLong(mean) - left);
            value.get()
                    .spread()
                    .ifPresent(spread -> svg.put(
                            "<path d='M%d %dv24m0-12H%dm0-12v24' fill='none' stroke='#26221f' stroke-width='4'/>",
                            x.applyAsLong(spread.low()), y - 12, x.applyAsLong(spread.high())));
            svg.label(
                    x.applyAsLong(Math.max(
                                    mean, value.get().spread().map(Spread::high).orElse(0.0)))
                            + 12,
                    y,
                    28,
                    "start",
                    String.format(Locale.ROOT, mean < 100 ? "%.1f" : "%,.0f", mean));
        }
        svg.put("<path d='M%d %dV%d' stroke='#555' stroke-width='3'/>", left, TOP, bottom());
    }
}
