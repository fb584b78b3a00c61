package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads an N-Queens board from a parameter file of CSPLib, a library of benchmark problems for constraint solvers.
 * Squares are written as {@code [row,col]}. The given queens in {@code init} count from 0, but the blocked squares in
 * {@code blocks} count from 1:
 *
 * <pre>
 * letting n = 4
 * letting init = [[0,1]]
 * letting blocks = [[3,3]]
 * </pre>
 *
 * <p>The files of problem 079 leave out {@code letting}, and block whole diagonals. {@link ExcludedDiagonal} explains
 * their pairs:
 *
 * <pre>
 * n = 4
 * numdiags = 2
 * diags = [[0,1], [3,0]]
 * </pre>
 */
final class CspLibBoardForm implements BoardForm {
    private static final Pattern SIZE = Pattern.compile("n\\s*=\\s*\\S+");
    private static final Pattern BEYOND_SIZE =
            Pattern.compile("(?:n\\s*=\\s*\\S+\\s+)?(?:numdiags|diags|init|blocks)\\s*=");

    /** A few bytes name a whole diagonal, so a small file could otherwise fill the memory. */
    private static final int MOST_SQUARES_ON_DIAGONALS = 1_000_000;

    @Override
    public boolean beginsAt(String line, BoardLines rest) {
        // A file may open with the line "language ESSENCE' 1.0", or with a comment, which begins with "$".
        // The line "n = 8" could also be the title of a grid, so the next line decides.
        return line.startsWith("language essence")
                || isStatement(line)
                || (SIZE.matcher(line).matches() && isStatement(rest.peek()));
    }

    private static boolean isStatement(String line) {
        return line.startsWith("letting ")
                || line.startsWith("$")
                || BEYOND_SIZE.matcher(line).lookingAt();
    }

    @Override
    public QueensProblem read(InputFile file, TextLines.Line first, BoardLines rest, Limit limit) {
        CspLibTokens tokens = new CspLibTokens(file, first, rest);
        int size = 0;
        Optional<StatedCount> diagonalCount = Optional.empty();
        Set<String> names = new HashSet<>();
        Map<String, List<Pair>> lists = new HashMap<>();
        while (!tokens.atEnd()) {
            tokens.skip("letting");
            String name = tokens.expect("n", "init", "blocks", "numdiags", "diags");
            if (!names.add(name)) {
                throw file.refusal(tokens.lineNumber(), Message.of("board.second"));
            }
            tokens.expect("=", "be");
            switch (name) {
                case "n" -> size = limit.check(tokens.number());
                case "numdiags" -> diagonalCount = Optional.of(new StatedCount(tokens.number(), tokens.lineNumber()));
                default -> lists.put(name, pairs(tokens));
            }
        }
        if (size == 0) {
            throw file.refusal(Message.of("board.no-size"));
        }
        List<Pair> diagonals = lists.getOrDefault("diags", List.of());
        if (diagonalCount.isPresent() && diagonalCount.get().count() != diagonals.size()) {
            throw file.refusal(
                    diagonalCount.get().lineNumber(),
                    Message.of("board.diagonal-count", diagonalCount.get().count(), diagonals.size()));
        }
        List<Square> blocked = squares(file, lists.getOrDefault("blocks", List.of()), 1, size);
        blocked.addAll(squaresOnDiagonals(file, diagonals, size));
        return new QueensProblem(size, squares(file, lists.getOrDefault("init", List.of()), 0, size), blocked);
    }

    /** The value of {@code numdiags}. */
    private record StatedCount(long count, int lineNumber) {}

    /** A square or a diagonal as it was written. It is checked only at the end, since {@code n} may come after the lists. */
    private record Pair(long first, long second, int lineNumber) {
        String text() {
            return "[" + first + "," + second + "]";
        }
    }

    /** Reads a list such as {@code [[0,1], [2,3]]}, which may be empty or end with a comma. */
    private static List<Pair> pairs(CspLibTokens tokens) {
        List<Pair> pairs = new ArrayList<>();
        tokens.expect("[");
        while (tokens.expect("[", "]").equals("[")) {
            long first = tokens.number();
            tokens.expect(",");
            pairs.add(new Pair(first, tokens.number(), tokens.lineNumber()));
            tokens.expect("]");
            if (tokens.expect(",", "]").equals("]")) {
                break;
            }
        }
        return pairs;
    }

    private static List<Square> squares(InputFile file, List<Pair> pairs, int base, int size) {
        List<Square> squares = new ArrayList<>();
        for (Pair pair : pairs) {
            if (Math.min(pair.first(), pair.second()) < base || Math.max(pair.first(), pair.second()) >= size + base) {
                throw file.refusal(
                        pair.lineNumber(), Message.of("board.off-board", pair.text(), base, size + base - 1));
            }
            squares.add(new Square((int) pair.first() - base, (int) pair.second() - base));
        }
        return squares;
    }

    private static List<Square> squaresOnDiagonals(InputFile file, List<Pair> pairs, int size) {
        List<ExcludedDiagonal> diagonals = pairs.stream()
                .map(pair -> ExcludedDiagonal.of(size, pair.first(), pair.second())
                        .orElseThrow(
                                () -> file.refusal(pair.lineNumber(), Message.of("board.bad-diagonal", pair.text()))))
                .distinct()
                .toList();
        if (diagonals.stream().mapToLong(ExcludedDiagonal::length).sum() > MOST_SQUARES_ON_DIAGONALS) {
            throw file.refusal(Message.of("board.too-many-blocked", MOST_SQUARES_ON_DIAGONALS));
        }
        return diagonals.stream().flatMap(ExcludedDiagonal::squares).distinct().toList();
    }
}
