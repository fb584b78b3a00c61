package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Finds grids of steps that leave the holes of a known board blank, and writes {@code #} in each hole. Without that, a
 * row with only two steps would look like a square.
 */
final class ShortRowsRule implements LayoutRule {
    private final Optional<Board> shape;

    /** {@code shape} is the board with holes that the user described, if any. */
    ShortRowsRule(Optional<Board> shape) {
        this.shape = shape;
    }

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        if (shape.isEmpty() || shape.get().dimensions().rows() > sample.size()) {
            return Optional.empty();
        }
        Board board = shape.get();
        int[] lengths = IntStream.range(0, board.dimensions().rows())
                .map(row -> (int) StepGrid.freeSquares(board, row))
                .toArray();
        if (Arrays.stream(lengths).allMatch(length -> length <= 2)) {
            return Optional.empty();
        }
        return IntStream.rangeClosed(0, sample.size() - lengths.length)
                .filter(first -> IntStream.range(0, lengths.length)
                        .allMatch(row -> hasSteps(sample.get(first + row), lengths[row])))
                .<Rewriter>mapToObj(first ->
                        new HoleFiller(board, lengths, sample.get(first).lineNumber()))
                .findFirst();
    }

    private static boolean hasSteps(DataLine line, int count) {
        return line.numbers().size() == count && line.numbers().numberCount() == count;
    }

    /** Follows the rows of one grid after another, from the line on which the first begins. */
    private static final class HoleFiller implements Rewriter {
        private final Board board;
        private final int[] lengths;
        private final int firstLine;
        private int row;

        HoleFiller(Board board, int[] lengths, int firstLine) {
            this.board = board;
            this.lengths = lengths;
            this.firstLine = firstLine;
        }

        @Override
        public List<DataLine> rewrite(DataLine line) {
            if (line.lineNumber() < firstLine
                    || (row == 0 && line.label().isRemark())
                    || !hasSteps(line, lengths[row])) {
                row = 0;
                return List.of(line);
            }
            StringJoiner cells = new StringJoiner(" ");
            for (int col = 0, used = 0; col < board.dimensions().cols(); col++) {
                cells.add(
                        board.isHole(new Square(row, col))
                                ? "#"
                                : Integer.toString(line.numbers().get(used++)));
            }
            row = (row + 1) % lengths.length;
            return List.of(line.rewritten(line.label(), cells.toString()));
        }
    }
}
