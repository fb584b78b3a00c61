package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.trace.Spread;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws a line chart as SVG, in the shape of a slide, for {@link SearchCurve} and {@link ComparisonCharts}. Each line has a colour and a marker of
 * its own.
 *
 * @param across the horizontal axis, as {@code up} is the vertical one
 * @param series the lines
 * @param offScaleLabel what the legend says of the crosses that stand for values too high to be known
 */
record LineChart(
        String title,
        String subtitle,
        ChartAxis across,
        ChartAxis up,
        List<Series> series,
        Optional<String> offScaleLabel) {
    private static final int WIDTH = 2400;
    private static final int HEIGHT = 1350;
    private static final int LEFT = 330;
    private static final int TOP = 320;
    private static final int BOTTOM = 1170;
    private static final int WIDEST_NAME = 620;
    private static final int TEXT_SIZE = 38;
    private static final int MOST_MARKERS = 70;

    /**
     * The palette of Okabe and Ito, which colour-blind readers can tell apart, with a darker yellow for white slides.
     */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00", "#56b4e9", "#7a4fa3");

    private static final List<String> MARKERS = List.of(
            "m-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0",
            "m-11-11h22v22h-22z",
            "m0-15l14 26h-28z",
            "m0-16l14 16l-14 16l-14-16z",
            "m0 15l14-26h-28z",
            "m15 0l-26 14v-28z",
            "m-15 0l26 14v-28z");

    private static final String CROSS = "m-13-13l26 26m0-26l-26 26";

    record Point(double x, double y, Optional<Spread> spread) {
        Point(double x, double y) {
            this(x, y, Optional.empty());
        }
    }

    /**
     * One line of the chart.
     *
     * @param stretches the parts of the line, between which it has gaps
     * @param offScale the x of each point that is too high to be known, which is marked with a cross above the chart
     */
    record Series(String name, List<List<Point>> stretches, List<Double> offScale) {}

    void write(Output out) {
        Svg svg = new Svg(out, title, WIDTH, HEIGHT);
        svg.put("<g fill='%s'>", Svg.FOREGROUND);
        svg.text(WIDTH / 2, 80, 68, title);
        svg.text(WIDTH / 2, 160, Svg.sizeToFit(List.of(subtitle), TEXT_SIZE, WIDTH - 60), subtitle);
        drawAxes(svg);
        for (int i = 0; i < series.size(); i++) {
            drawSeries(svg, i);
        }
        if (hasLegend() && series.stream().anyMatch(line -> !line.offScale().isEmpty())) {
            int y = TOP + series.size() * legendLine() + 50;
            svg.put("<path d='M%d %d%s' stroke='#555' stroke-width='7'/>", right() + 100, y, CROSS);
            svg.label(right() + 160L, y, nameSize(), "start", offScaleLabel.orElse(""));
        }
        svg.end();
    }

    private boolean hasLegend() {
        return !series.get(0).name().isEmpty();
    }

    private List<String> names() {
        return Stream.concat(series.stream().map(Series::name), offScaleLabel.stream())
                .toList();
    }

    private int nameSize() {
        return Math.min(legendLine(), Svg.sizeToFit(names(), TEXT_SIZE, WIDEST_NAME));
    }

    private int legendLine() {
        return Math.min(70, (BOTTOM - TOP) / series.size());
    }

    private int right() {
        return WIDTH - (hasLegend() ? 190 + Svg.widthOf(names(), nameSize()) : 120);
    }

    private long x(double value) {
        return Math.round(LEFT + 30 + across.share(value) * (right() - LEFT - 60));
    }

    private long y(double value) {
        return Math.round(BOTTOM - up.share(value) * (BOTTOM - TOP));
    }

    private void drawAxes(Svg svg) {
        for (long tick : up.ticks()) {
            svg.put("<path d='M%d %dH%d' stroke='#ddd' stroke-width='2'/>", LEFT, y((double) tick), right());
            svg.label(LEFT - 20, y((double) tick), 32, "end", String.format(Locale.ROOT, "%,d", tick));
        }
        for (long tick : across.ticks()) {
            svg.put("<path d='M%d %dv14' stroke='#555' stroke-width='3'/>", x((double) tick), BOTTOM);
            svg.text(x((double) tick), BOTTOM + 46, 32, String.format(Locale.ROOT, "%,d", tick));
        }
        svg.put("<path d='M%d %dV%dH%d' fill='none' stroke='#555' stroke-width='3'/>", LEFT, TOP, BOTTOM, right());
        svg.text((LEFT + right()) / 2, BOTTOM + 118, TEXT_SIZE, across.label());
        svg.put("<g transform='translate(55 %d) rotate(-90)'>", (TOP + BOTTOM) / 2);
        svg.text(0, 0, TEXT_SIZE, up.label());
        svg.put("</g>");
    }

    private void drawSeries(Svg svg, int index) {
        Series line = series.get(index);
        String colour = COLOURS.get(index % COLOURS.size());
        String marker = MARKERS.get(index % MARKERS.size());
        boolean marked = line.stretches().stream().mapToInt(List::size).sum() <= MOST_MARKERS;
        for (List<Point> stretch : line.stretches()) {
            List<String> places = stretch.stream()
                    .map(point -> x(point.x()) + " " + y(point.y()))
                    .toList();
            svg.put(
                    "<path d='M%s' fill='none' stroke='%s' stroke-width='%d' stroke-linejoin='round'/>",
                    String.join("L", places), colour, marked ? 6 : 3);
            if (marked) {
                stretch.forEach(point -> point.spread()
                        .ifPresent(spread -> svg.put(
                                "<path d='M%d %dh20m-10 0V%dm-10 0h20' fill='none' stroke='%s' stroke-width='3'/>",
                                x(point.x()) - 10, y(spread.low()), y(spread.high()), colour)));
            }
            if (marked || places.size() == 1) {
                svg.put(
                        "<path d='%s' fill='%s'/>",
                        places.stream().map(place -> "M" + place + marker).collect(Collectors.joining()), colour);
            }
        }
        // Each line's crosses have a height of their own, so that those at one x do not hide each other.
        line.offScale()
                .forEach(x -> svg.put(
                        "<path d='M%d %d%s' stroke='%s' stroke-width='7'/>",
                        x(x), TOP - 105 + Math.min(14, 90 / series.size()) * index, CROSS, colour));
        if (hasLegend()) {
            int y = TOP + index * legendLine();
            svg.put(
                    "<path d='M%d %dh80' stroke='%s' stroke-width='6'/><path d='M%d %d%s' fill='%s'/>",
                    right() + 60, y, colour, right() + 100, y, marker, colour);
            svg.label(right() + 160L, y, nameSize(), "start", line.name());
        }
    }
}
