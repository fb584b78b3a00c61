package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.trace.StartEffort;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import java.util.List;
import java.util.Locale;

/**
 * Draws the results of {@code knight compare} as SVG, with one board for each order in which moves can be tried. The
 * darker a square, the more pushes the search for a tour from it took. A push adds one square to the search's path. All
 * the boards share one logarithmic scale of colours.
 */
public final class HeatMaps {
    /** The colours go from light to dark, so that they keep their order in grey. */
    private static final int[] GRADIENT = {0xfff7d6, 0xfdc871, 0xf0763c, 0xb92d4b, 0x54145c};

    private static final String GAVE_UP = "#26221f";
    private static final String IMPOSSIBLE = "#d5d5d5";
    private static final int WIDTH = 2400;
    private static final int TOP = 300;
    private static final int TALLEST_MAP = 950;
    private static final int SCALE_STEPS = 60;
    private static final int SCALE_STEP_WIDTH = 14;
    private static final int MOST_NUMBERED_SIDE = 16;

    private final Svg svg;
    private final Messages messages;
    private final SquareNotation notation;
    private final long fewest;
    private final long most;

    private HeatMaps(Svg svg, List<StartEffort> efforts, Messages messages, SquareNotation notation) {
        this.svg = svg;
        this.messages = messages;
        this.notation = notation;
        fewest = notation.dimensions().area();
        most = Math.max(
                10 * fewest,
                efforts.stream()
                        .filter(effort -> effort.result() == StartEffort.Result.FOUND)
                        .mapToLong(StartEffort::pushes)
                        .max()
                        .orElse(0));
    }

    public static void write(
            Output out, List<StartEffort> efforts, long mostPushes, Messages messages, SquareNotation notation) {
        Dimensions board = notation.dimensions();
        List<MoveOrder> orders =
                efforts.stream().map(StartEffort::order).distinct().toList();
        double mapWidth = board.cols() * Svg.SQUARE_SIZE + 2.0 * Svg.MARGIN;
        double mapHeight = board.rows() * Svg.SQUARE_SIZE + 2.0 * Svg.MARGIN;
        int column = WIDTH / orders.size();
        double scale = Math.min(column / mapWidth, TALLEST_MAP / mapHeight);
        int legendY = TOP + (int) (scale * mapHeight) + 50;
        String title = messages.say("cli.figure.knight", board);
        HeatMaps maps = new HeatMaps(new Svg(out, title, WIDTH, legendY + 140), efforts, messages, notation);
        maps.svg.put("<g fill='%s'>", Svg.FOREGROUND);
        maps.svg.text(WIDTH / 2, 80, 64, title);
        for (int i = 0; i < orders.size(); i++) {
            MoveOrder order = orders.get(i);
            String name = order.name().toLowerCase(Locale.ROOT);
            maps.svg.text((long) i * column + column / 2, TOP - 90, 46, messages.say("order-name." + name));
            maps.svg.text((long) i * column + column / 2, TOP - 30, 36, messages.say("order." + name));
            maps.svg.put(
                    "<g transform='translate(%.1f %d) scale(%.4f) translate(%d %d)'>",
                    i * column + (column - scale * mapWidth) / 2, TOP, scale, Svg.MARGIN, Svg.MARGIN);
            maps.svg.axes(notation);
            efforts.stream().filter(effort -> effort.order() == order).forEach(maps::drawSquare);
            maps.svg.put("</g>");
        }
        maps.drawLegend(legendY, mostPushes);
        maps.svg.end();
    }

    private void drawSquare(StartEffort effort) {
        double share = Math.log((double) Math.max(fewest, effort.pushes()) / fewest) / Math.log((double) most / fewest);
        Square start = effort.start();
        String fill = switch (effort.result()) {
            case FOUND -> Gradient.at(GRADIENT, share);
            case GAVE_UP -> GAVE_UP;
            case IMPOSSIBLE -> IMPOSSIBLE;
        };
        svg.put(
                "<rect x='%d' y='%d' width='100' height='100' fill='%s' stroke='#fff' stroke-width='3'/>",
                start.col() * Svg.SQUARE_SIZE, start.row() * Svg.SQUARE_SIZE, fill);
        if (notation.dimensions().longSide() <= MOST_NUMBERED_SIDE) {
            String text = switch (effort.result()) {
                case FOUND -> effort.pushes() < 10_000 ? Long.toString(effort.pushes()) : shortened(effort.pushes());
                case GAVE_UP -> "?";
                case IMPOSSIBLE -> "-";
            };
            svg.put("<g fill='%s'>", share > 0.6 || effort.result() == StartEffort.Result.GAVE_UP ? "#fff" : "#000");
            svg.text(Svg.centre(start.col()), Svg.centre(start.row()), 33, text);
            svg.put("</g>");
        }
    }

    private static String shortened(long number) {
        return number < 1_000_000
                ? number / 1000 + "k"
                : String.format(Locale.ROOT, number < 10_000_000 ? "%.1fM" : "%.0fM", number / 1e6);
    }

    private void drawLegend(int y, long mostPushes) {
        int left = 160;
        for (int step = 0; step < SCALE_STEPS; step++) {
            svg.put(
                    "<rect x='%d' y='%d' width='%d' height='44' fill='%s'/>",
                    left + step * SCALE_STEP_WIDTH,
                    y - 22,
                    SCALE_STEP_WIDTH + 1,
                    Gradient.at(GRADIENT, step / (SCALE_STEPS - 1.0)));
        }
        int right = left + SCALE_STEPS * SCALE_STEP_WIDTH;
        svg.text(left, y + 56L, 32, messages.say("list.item", fewest));
        svg.text((left + right) / 2, y + 56L, 32, messages.say("cli.figure.pushes"));
        svg.text(right, y + 56L, 32, messages.say("list.item", most));
        svg.put(
                "<rect x='1150' y='%1$d' width='44' height='44' fill='%2$s'/><rect x='1900' y='%1$d' width='44' height='44' fill='%3$s'/>",
                y - 22, GAVE_UP, IMPOSSIBLE);
        svg.label(1210, y, 34, "start", messages.say("cli.compare.gave-up", mostPushes));
        svg.label(1960, y, 34, "start", messages.say("cli.compare.impossible"));
    }
}
