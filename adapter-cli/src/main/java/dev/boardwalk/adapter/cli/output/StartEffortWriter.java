package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.svg.HeatMaps;
import dev.boardwalk.application.model.trace.StartEffort;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Dimensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the results of {@code knight compare}, which searches for a tour from every square, once for each order in
 * which moves can be tried. A search's effort is its pushes: how many times it added a square to its path.
 *
 * <p>JSON and CSV get a line for each search. Text gets a grid of the pushes for each order, and SVG a coloured board.
 */
public final class StartEffortWriter {
    private final Output out;
    private final Format format;
    private final Messages messages;
    private final SquareNotation notation;
    private final long mostPushes;
    private final List<StartEffort> efforts = new ArrayList<>();

    public StartEffortWriter(Output out, Format format, Messages messages, SquareNotation notation, long mostPushes) {
        this.out = out;
        this.format = format;
        this.messages = messages;
        this.notation = notation;
        this.mostPushes = mostPushes;
    }

    /** The starts of one order must come together, in reading order. */
    public void write(StartEffort effort) {
        Dimensions board = notation.dimensions();
        String order = effort.order().name().toLowerCase(Locale.ROOT);
        String result = effort.result().name().toLowerCase(Locale.ROOT).replace('_', '-');
        efforts.add(effort);
        if (format == Format.JSON) {
            new JsonLines(out)
                    .begin()
                    .put("rows", board.rows())
                    .put("cols", board.cols())
                    .put("strategy", order)
                    .put("start", effort.start())
                    .put("result", result)
                    .put("pushes", effort.pushes())
                    .end();
        } else if (format == Format.CSV) {
            out.text(efforts.size() == 1 ? "rows,cols,strategy,row,col,result,pushes\n" : "");
            out.line(Stream.of(
                            board.rows(),
                            board.cols(),
                            order,
                            effort.start().row(),
                            effort.start().col(),
                            result,
                            effort.pushes())
                    .map(String::valueOf)
                    .collect(Collectors.joining(",")));
        } else if (format == Format.TEXT && efforts.size() % board.area() == 0) {
            writeGrid(order, efforts.subList(efforts.size() - (int) board.area(), efforts.size()));
        }
        out.flush();
    }

    private void writeGrid(String order, List<StartEffort> grid) {
        List<String> cells = grid.stream()
                .map(effort -> switch (effort.result()) {
                    case FOUND -> Long.toString(effort.pushes());
                    case GAVE_UP -> "?";
                    case IMPOSSIBLE -> "-";
                })
                .toList();
        int width = cells.stream().mapToInt(String::length).max().orElseThrow() + 2;
        out.text(efforts.size() > grid.size() ? "\n" : "")
                .line(messages.say(
                        "cli.compare.grid",
                        ComparisonWriter.nameInTable(order, Message.of("order-name." + order), messages),
                        Message.of("order." + order)));
        for (int i = 0; i < cells.size(); i++) {
            out.spaces(width - cells.get(i).length())
                    .text(cells.get(i))
                    .text((i + 1) % notation.dimensions().cols() == 0 ? "\n" : "");
        }
        if (cells.contains("?")) {
            out.line("? " + messages.say("cli.compare.gave-up", mostPushes));
        }
        if (cells.contains("-")) {
            out.line("- " + messages.say("cli.compare.impossible"));
        }
    }

    public void finish() {
        if (format == Format.SVG) {
            HeatMaps.write(out, efforts, mostPushes, messages, notation);
        }
    }
}
