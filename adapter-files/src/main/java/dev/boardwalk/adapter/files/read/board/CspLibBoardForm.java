package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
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
 */
final class CspLibBoardForm implements BoardForm {
    @Override
    public boolean beginsAt(String line) {
        // A file may open with the line "language ESSENCE' 1.0", or with a comment, which begins with "$".
        return line.startsWith("letting ") || line.startsWith("language essence") || line.startsWith("$");
    }

    @Override
    public QueensProblem read(InputFile file, TextLines.Line first, TextLines rest, Limit limit) {
        Tokens tokens = new Tokens(file, first, rest);
        int size = 0;
        Map<String, List<Pair>> lists = new HashMap<>();
        while (!tokens.atEnd()) {
            tokens.expect("letting");
            String name = tokens.expect("n", "init", "blocks");
            if (name.equals("n") ? size > 0 : lists.containsKey(name)) {
                throw file.refusal(tokens.lineNumber(), Message.of("board.second"));
            }
            tokens.expect("=", "be");
            if (name.equals("n")) {
                size = limit.check(tokens.number());
            } else {
                lists.put(name, pairs(tokens));
            }
        }
        if (size == 0) {
            throw file.refusal(Message.of("board.no-size"));
        }
        return new QueensProblem(
                size,
                squares(file, lists.getOrDefault("init", List.of()), 0, size),
                squares(file, lists.getOrDefault("blocks", List.of()), 1, size));
    }

    /** A square as it was written. It is checked only at the end, since {@code n} may come after the lists. */
    private record Pair(long row, long col, int lineNumber) {}

    /** Reads a list such as {@code [[0,1], [2,3]]}, which may be empty or end with a comma. */
    private static List<Pair> pairs(Tokens tokens) {
        List<Pair> pairs = new ArrayList<>();
        tokens.expect("[");
        while (tokens.expect("[", "]").equals("[")) {
            long row = tokens.number();
            tokens.expect(",");
            pairs.add(new Pair(row, tokens.number(), tokens.lineNumber()));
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
            if (Math.min(pair.row(), pair.col()) < base || Math.max(pair.row(), pair.col()) >= size + base) {
                throw file.refusal(
                        pair.lineNumber(),
                        Message.of(
                                "board.off-board", "[" + pair.row() + "," + pair.col() + "]", base, size + base - 1));
            }
            squares.add(new Square((int) pair.row() - base, (int) pair.col() - base));
        }
        return squares;
    }

    /** Splits the file into words, numbers and punctuation, and skips its comments and its {@code language} line. */
    private static final class Tokens {
        private static final Pattern TOKEN = Pattern.compile("\\$.*|^language.*|(-?\\w+|\\S)");

        private final InputFile file;
        private final TextLines lines;
        private Matcher matcher;
        private int lineNumber;
        private String peeked = "";

        Tokens(InputFile file, TextLines.Line first, TextLines lines) {
            this.file = file;
            this.lines = lines;
            matcher = TOKEN.matcher(first.text());
            lineNumber = first.number();
        }

        int lineNumber() {
            return lineNumber;
        }

        boolean atEnd() {
            while (peeked.isEmpty()) {
                if (matcher.find()) {
                    peeked = Objects.requireNonNullElse(matcher.group(1), "");
                } else {
                    Optional<TextLines.Line> next = lines.next();
                    if (next.isEmpty()) {
                        return true;
                    }
                    matcher = TOKEN.matcher(next.get().text());
                    lineNumber = next.get().number();
                }
            }
            return false;
        }

        String expect(String... allowed) {
            String token = take();
            if (!Arrays.asList(allowed).contains(token)) {
                throw file.refusal(
                        lineNumber, Message.of("board.expected", new Message.Quote(token), String.join("  ", allowed)));
            }
            return token;
        }

        long number() {
            String token = take();
            return UserInput.wholeNumber(token)
                    .orElseThrow(() ->
                            file.refusal(lineNumber, Message.of("board.expected-number", new Message.Quote(token))));
        }

        private String take() {
            if (atEnd()) {
                throw file.refusal(lineNumber, Message.of("board.cut-short"));
            }
            String token = peeked;
            peeked = "";
            return token;
        }
    }
}
