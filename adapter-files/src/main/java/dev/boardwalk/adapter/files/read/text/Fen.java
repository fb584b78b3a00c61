package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A chess position in Forsyth-Edwards Notation (FEN), such as {@code 1Q2/3Q/Q3/2Q1}. Slashes separate the rows, which
 * chess calls ranks. A number stands for that many empty squares. Here the board may have any size, and the queens
 * either colour.
 *
 * @param flaw why the position is not a square board with only queens on it, if it is not
 */
public record Fen(int size, List<Square> queens, Optional<Reason> flaw) {
    /** Four or more ranks with slashes between them. The three parts of a date such as {@code 1/5/2024} are too few. */
    private static final Pattern POSITION = Pattern.compile("(?:^|[\\s\":])((?:[^\\s/\":,;]*+/){3,}+[^\\s/\":,;]*+)");

    private static final Pattern TOKEN = Pattern.compile("\\d{1,6}|.");
    private static final Pattern RANK = Pattern.compile("[\\dpnbrqk]+");

    /**
     * Finds a position in a line. Most of its ranks must consist of digits and the letters of chess pieces, which rules
     * out a path or a web address such as {@code /home/ann/lab/out}.
     */
    public static Optional<Fen> find(String line) {
        Matcher position = POSITION.matcher(line);
        if (line.indexOf('/') < 0 || !position.find()) {
            return Optional.empty();
        }
        List<String> ranks = List.of(position.group(1).split("/", -1));
        return 2 * ranks.stream().filter(RANK.asMatchPredicate()).count() > ranks.size()
                ? Optional.of(fromRanks(ranks))
                : Optional.empty();
    }

    private static Fen fromRanks(List<String> ranks) {
        int size = ranks.size();
        List<Square> queens = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            long col = 0;
            for (Matcher token = TOKEN.matcher(ranks.get(row)); token.find(); ) {
                if (token.group().equals("q")) {
                    queens.add(new Square(row, (int) col++));
                } else if (Tokens.isDigit(token.group().charAt(0))) {
                    col += Integer.parseInt(token.group());
                } else {
                    return flawed(
                            size, Reason.of("bad-symbol", "fault.fen.bad-symbol", new Message.Quote(token.group())));
                }
            }
            if (col != size) {
                return flawed(
                        size,
                        Reason.of("row-length", "fault.fen.row-length", new Message.Quote(ranks.get(row)), col, size));
            }
        }
        return new Fen(size, queens, Optional.empty());
    }

    private static Fen flawed(int size, Reason flaw) {
        return new Fen(size, List.of(), Optional.of(flaw));
    }
}
