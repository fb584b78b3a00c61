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

/** CSPLib's parameters: {@code letting n}, with given queens in {@code init} from 0 and blocked squares in {@code blocks} from 1. */
final class CspLibBoardForm implements BoardForm {
    @Override
    public boolean beginsAt(String line) {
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

    private record Pair(long row, long col, int lineNumber) {}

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

    /** The words, numbers and marks of the file, without its comments and its language line. */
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
