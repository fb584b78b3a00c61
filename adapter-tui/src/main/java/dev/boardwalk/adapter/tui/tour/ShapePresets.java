package dev.boardwalk.adapter.tui.tour;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The knight's boards with holes that {@link ShapeView} offers to start from. Each has a tour. In a drawing, a slash
 * separates the rows and # is a hole.
 */
final class ShapePresets {
    private static final List<String> DRAWINGS = List.of(
            "##....##/##....##/......../......../......../......../##....##/##....##",
            "......../......../......../...##.../...##.../......../......../........",
            "###..###/##....##/#......#/......../......../#......#/##....##/###..###",
            "#...##...#/........../........../........../#........#/##......##/###....###/####..####",
            "....####/....####/....####/....####/......../......../......../........");

    private ShapePresets() {}

    static List<Board> all() {
        return DRAWINGS.stream().map(ShapePresets::board).toList();
    }

    private static Board board(String drawing) {
        String cells = drawing.replace("/", "");
        int cols = drawing.indexOf('/');
        Dimensions size = new Dimensions(cells.length() / cols, cols);
        return new Board(
                size,
                IntStream.range(0, cells.length())
                        .filter(index -> cells.charAt(index) == '#')
                        .mapToObj(size::squareAt)
                        .collect(Collectors.toSet()));
    }
}
