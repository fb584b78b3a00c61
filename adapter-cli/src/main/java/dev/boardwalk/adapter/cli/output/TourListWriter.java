package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.svg.TourSvg;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.ArrayList;
import java.util.List;

/** Writes a list of knight's tours, in any of the formats for one tour. */
public final class TourListWriter {
    /** An SVG file begins with its size, so its tours are kept until all are known. */
    private static final int MAX_TOURS_PER_SHEET = 2000;

    private final Output out;
    private final Format format;
    private final TourProblem problem;
    private final TourWriter oneTour;
    private final List<Tour> sheet = new ArrayList<>();
    private long firstNumber;

    public TourListWriter(Output out, Format format, TourProblem problem, SquareNotation notation) {
        this.out = out;
        this.format = format;
        this.problem = problem;
        oneTour = new TourWriter(out, notation);
    }

    public void write(long number, Tour tour) {
        boolean isFirst = firstNumber == 0;
        firstNumber = isFirst ? number : firstNumber;
        switch (format) {
            case SVG -> addToSheet(tour);
            case JSON -> writeJson(number, tour);
            case CSV -> {
                if (isFirst) {
                    out.line("tour,step,row,col");
                }
                oneTour.writeCsvRows(number + ",", tour);
            }
            default -> {
                if (!isFirst && format != Format.MOVES) {
                    out.newline();
                }
                oneTour.write(format, tour);
            }
        }
    }

    private void addToSheet(Tour tour) {
        if (sheet.size() == MAX_TOURS_PER_SHEET) {
            throw new BadInputException("cli.sheet-full", MAX_TOURS_PER_SHEET);
        }
        sheet.add(tour);
    }

    private void writeJson(long number, Tour tour) {
        new JsonLines(out)
                .begin()
                .put("number", number)
                .put("rows", problem.dimensions().rows())
                .put("cols", problem.dimensions().cols())
                .put("closed", tour.isClosed())
                .put("path", tour)
                .end();
    }

    public void finish() {
        if (!sheet.isEmpty()) {
            TourSvg.sheet(out, sheet, firstNumber, problem);
        }
    }
}
