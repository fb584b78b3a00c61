package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.List;
import java.util.Set;

/** Draws a knight's tour as an SVG picture, in which the path changes colour gradually from start to end. */
public final class TourSvg {
    /** The path runs from deep blue to amber. The colours also grow lighter, so the order still shows in grey. */
    private static final int[] GRADIENT = {0x1f2a8c, 0x6a2c9c, 0xb5307f, 0xe2553f, 0xeda012};

    private static final int TARGET_SHADES = 256;
    private static final int MAX_MOVES_PER_SEGMENT = 20_000;
    private static final int MAX_NUMBERED_SIDE = 31;
    private static final int SQUARES_ACROSS_A_SHEET = 48;

    private TourSvg() {}

    public static void draw(Output out, Tour tour, Set<Square> blocked, boolean closed, SquareNotation notation) {
        Svg svg = Svg.ofBoard(out, "A knight's tour of " + tour.dimensions(), tour.dimensions());
        drawBoard(svg, tour.dimensions(), blocked);
        svg.axes(notation);
        drawTour(svg, tour, closed, tour.dimensions().longSide() <= MAX_NUMBERED_SIDE);
        svg.end();
    }

    /** Draws the tours in rows, each above its number. Only the two ends of each are marked. */
    public static void sheet(Output out, List<Tour> tours, long firstNumber, TourProblem problem) {
        Dimensions board = problem.dimensions();
        long width = (board.cols() + 1L) * Svg.SQUARE_SIZE;
        long height = (board.rows() + 2L) * Svg.SQUARE_SIZE;
        int perRow = Math.min(tours.size(), Math.max(1, SQUARES_ACROSS_A_SHEET / (board.cols() + 1)));
        int rows = (tours.size() + perRow - 1) / perRow;
        Svg svg = new Svg(out, "Knight's tours of " + board, perRow * width, rows * height, /* mayBeTall= */ true);
        svg.put("<g transform='translate(%d %d)'>", Svg.SQUARE_SIZE / 2, Svg.SQUARE_SIZE / 2);
        for (int place = 0; place < tours.size(); place++) {
            svg.put("<g transform='translate(%d %d)'>", place % perRow * width, place / perRow * height);
            drawBoard(svg, board, problem.board().holes());
            drawTour(svg, tours.get(place), problem.closed(), /* numbered= */ false);
            svg.put(
                    "<text x='%d' y='%d' font-size='70' text-anchor='middle' fill='%s'>%d</text></g>",
                    board.cols() * Svg.SQUARE_SIZE / 2,
                    (board.rows() + 1) * Svg.SQUARE_SIZE - 10,
                    Svg.FOREGROUND,
                    firstNumber + place);
        }
        svg.end();
    }

    private static void drawBoard(Svg svg, Dimensions board, Set<Square> blocked) {
        svg.squares(board, "#fbf8f2", "#ebe4d6");
        svg.blocked(blocked, "#6b625a");
    }

    private static void drawTour(Svg svg, Tour tour, boolean closed, boolean numbered) {
        svg.put("<g fill='none' stroke-width='%d' stroke-linecap='round' stroke-linejoin='round'>", numbered ? 7 : 20);
        drawPath(svg, tour);
        if (closed) {
            svg.put(
                    "<path d='M%d %dL%d %d' stroke='%s' stroke-dasharray='2 14'/>",
                    Svg.centre(tour.end().col()),
                    Svg.centre(tour.end().row()),
                    Svg.centre(tour.start().col()),
                    Svg.centre(tour.start().row()),
                    Svg.FOREGROUND);
        }
        svg.put("</g>");
        if (numbered) {
            drawNumbers(svg, tour);
        } else {
            drawDisc(svg, tour.start(), 45, colour(0, 1), "#fff");
            drawDisc(svg, tour.end(), 45, colour(1, 1), "#fff");
        }
    }

    private static void drawPath(Svg svg, Tour tour) {
        int moves = tour.length() - 1;
        int movesPerSegment = Math.max(1, Math.min(MAX_MOVES_PER_SEGMENT, moves / TARGET_SHADES));
        Square at = tour.start();
        for (int from = 0; from < moves; from += movesPerSegment) {
            StringBuilder steps = new StringBuilder("M" + Svg.centre(at.col()) + " " + Svg.centre(at.row()) + "l");
            for (int move = from; move < Math.min(moves, from + movesPerSegment); move++) {
                int direction = tour.direction(move);
                steps.append(' ')
                        .append(Jumps.right(direction) * Svg.SQUARE_SIZE)
                        .append(' ')
                        .append(Jumps.down(direction) * Svg.SQUARE_SIZE);
                at = Jumps.from(at, direction);
            }
            svg.put("<path d='%s' stroke='%s'/>", steps, colour(from, moves));
        }
    }

    /** Numbers each step inside a ring. The rings of the first and last steps are filled. */
    private static void drawNumbers(Svg svg, Tour tour) {
        int step = 0;
        int digits = Output.digits(tour.length());
        for (Square square : tour) {
            String colour = colour(step, tour.length() - 1);
            boolean end = step == 0 || step == tour.length() - 1;
            drawDisc(svg, square, digits > 2 ? 29 : 24, end ? colour : "#fff", colour);
            svg.put("<g fill='%s'>", step == 0 ? "#fff" : Svg.FOREGROUND);
            svg.text(Svg.centre(square.col()), Svg.centre(square.row()), 26, Integer.toString(++step));
            svg.put("</g>");
        }
    }

    private static void drawDisc(Svg svg, Square square, int radius, String fill, String stroke) {
        svg.put(
                "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='%s' stroke-width='4'/>",
                Svg.centre(square.col()), Svg.centre(square.row()), radius, fill, stroke);
    }

    /** Returns the colour of a step, by mixing the two nearest colours of the gradient. */
    private static String colour(int step, int steps) {
        return Gradient.at(GRADIENT, (double) step / Math.max(1, steps));
    }
}
