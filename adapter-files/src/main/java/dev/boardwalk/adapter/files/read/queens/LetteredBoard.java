package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A region board as a program prints it, which is read one row after another. Each square shows its region's label, or
 * the queen's symbol. The labels may be any, as long as they divide the board as the puzzle does.
 *
 * <pre>
 *   A#BB
 *   CCB#
 * </pre>
 */
final class LetteredBoard {
    private static final Pattern GAP = Pattern.compile("[\\s,;|│\"'\\uFE0F]++");

    private final PuzzleBoard puzzle;
    private final Predicate<String> isQueen;
    private final List<Square> queens = new ArrayList<>();
    private Map<Integer, String> labelOfRegion = new HashMap<>();
    private int rows;

    LetteredBoard(PuzzleBoard puzzle, Predicate<String> isQueen) {
        this.puzzle = puzzle;
        this.isQueen = isQueen;
    }

    /** Returns the line's squares without any row number, or nothing if there are not as many as the board is wide. */
    static Optional<List<String>> squaresIn(AnswerLine line, int size) {
        if (line.text().length() > 20 * size) {
            return Optional.empty();
        }
        // Brackets around the whole row are no part of its first and last squares.
        String text = line.text().replaceFirst("^\\[++([^\\[\\]]++)]++,?$", "$1");
        List<String> words =
                GAP.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
        List<String> afterNumber =
                words.size() > 1 && words.get(0).matches("\\d\\d?[.:)]?") ? words.subList(1, words.size()) : words;
        return Stream.of(words, afterNumber, symbolsOf(words), symbolsOf(afterNumber))
                .filter(squares -> squares.size() == size)
                .findFirst();
    }

    private static List<String> symbolsOf(List<String> words) {
        return words.size() > 1
                ? List.of()
                : String.join("", words)
                        .codePoints()
                        .mapToObj(Character::toString)
                        .toList();
    }

    /** Whether the squares can be the board's next row. */
    boolean fits(List<String> squares) {
        return !isWhole() && labelsWith(squares).isPresent();
    }

    /** The squares must {@link #fits fit}. */
    void add(List<String> squares) {
        labelOfRegion = labelsWith(squares).orElseThrow();
        IntStream.range(0, squares.size())
                .mapToObj(col -> new Square(rows, col))
                .filter(square ->
                        isQueen.test(squares.get(square.col())) && puzzle.regionOf(square) != PuzzleBoard.NO_REGION)
                .forEach(queens::add);
        rows++;
    }

    private Optional<Map<Integer, String>> labelsWith(List<String> squares) {
        Map<Integer, String> labels = new HashMap<>(labelOfRegion);
        for (int col = 0; col < squares.size(); col++) {
            String label = squares.get(col);
            int region = puzzle.regionOf(new Square(rows, col));
            if (!isQueen.test(label) && region != PuzzleBoard.NO_REGION) {
                if (labels.containsKey(region) ? !label.equals(labels.get(region)) : labels.containsValue(label)) {
                    return Optional.empty();
                }
                labels.put(region, label);
            }
        }
        return Optional.of(labels);
    }

    boolean isWhole() {
        return rows == puzzle.size();
    }

    List<Square> queens() {
        return List.copyOf(queens);
    }
}
