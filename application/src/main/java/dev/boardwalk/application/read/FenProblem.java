package dev.boardwalk.application.read;

import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A FEN position, whose queens of either colour are given. */
final class FenProblem implements ProblemForm {
    private static final Pattern POSITION =
            Pattern.compile("(?:^|[\\s\":])((?:[0-9a-z]++/){3,}+[0-9a-z]++)(?:$|[\\s\",;])");
    private static final Pattern TOKEN = Pattern.compile("\\d{1,6}|.");

    @Override
    public boolean beginsAt(String line) {
        return line.indexOf('/') >= 0 && POSITION.matcher(line).find();
    }

    @Override
    public QueensProblem read(Source source, TextLines.Line first, TextLines rest, Limit limit) {
        String[] ranks = POSITION.matcher(first.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1)
                .split("/", -1);
        int size = limit.check(ranks.length);
        List<Square> given = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            long col = 0;
            for (Matcher token = TOKEN.matcher(ranks[row]); token.find(); ) {
                if (token.group().equals("q")) {
                    given.add(new Square(row, (int) col++));
                } else if (Character.isDigit(token.group().charAt(0))) {
                    col += Integer.parseInt(token.group());
                } else {
                    throw source.refusal(
                            first.number(), Message.of("board.fen-piece", new Message.Quote(token.group())));
                }
            }
            if (col != size) {
                throw source.refusal(
                        first.number(), Message.of("board.fen-rank", new Message.Quote(ranks[row]), col, size));
            }
        }
        for (Optional<TextLines.Line> line = rest.next(); line.isPresent(); line = rest.next()) {
            if (beginsAt(line.get().text())) {
                throw source.refusal(line.get().number(), Message.of("board.second"));
            }
        }
        return new QueensProblem(size, given, List.of());
    }
}
