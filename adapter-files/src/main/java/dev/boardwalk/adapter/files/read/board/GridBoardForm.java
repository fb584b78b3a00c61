package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A grid: {@code .} is free, {@code Q} given, and {@code x}, {@code #} or {@code *} blocked. */
final class GridBoardForm implements BoardForm {
    private static final String GIVEN = "q♛♕";
    private static final String BLOCKED = "x#*×";
    private static final String FREE = ".·";
    private static final String SYMBOLS = GIVEN + BLOCKED + FREE;
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|\"']+");

    /** Half of the symbols will do, so that a damaged row is refused and does not pass for a title. */
    @Override
    public boolean beginsAt(String line) {
        String cells = cells(line);
        return !cells.isEmpty()
                && 2
                                * cells.chars()
                                        .filter(symbol -> SYMBOLS.indexOf(symbol) >= 0)
                                        .count()
                        >= cells.length()
                && !isRemark(line);
    }

    /** Such as "*** board ***" or "# 8x8": a row has no word or number in it but for a slip of one character. */
    private static boolean isRemark(String line) {
        return line.chars()
                                .filter(symbol -> Character.isLetterOrDigit(symbol) && SYMBOLS.indexOf(symbol) < 0)
                                .count()
                        > 1
                && !line.contains("..");
    }

    @Override
    public QueensProblem read(InputFile file, TextLines.Line first, TextLines rest, Limit limit) {
        int size = limit.check(cells(first.text()).length());
        List<Square> given = new ArrayList<>();
        List<Square> blocked = new ArrayList<>();
        int row = 0;
        for (Optional<TextLines.Line> next = Optional.of(first); next.isPresent(); next = rest.next()) {
            TextLines.Line line = next.get();
            String cells = cells(line.text());
            if (cells.matches("[-+=]*") || (row == size && !beginsAt(line.text()))) {
                continue;
            }
            if (row == size) {
                throw file.refusal(line.number(), Message.of("board.extra-row", size));
            }
            for (int col = 0; col < cells.length(); col++) {
                char symbol = cells.charAt(col);
                if (SYMBOLS.indexOf(symbol) < 0) {
                    throw file.refusal(
                            line.number(),
                            Message.of("board.symbol", new Message.Quote(Character.toString(cells.codePointAt(col)))));
                }
                if (FREE.indexOf(symbol) < 0) {
                    (GIVEN.indexOf(symbol) >= 0 ? given : blocked).add(new Square(row, col));
                }
            }
            if (cells.length() != size) {
                throw file.refusal(line.number(), Message.of("board.row-length", cells.length(), size));
            }
            row++;
        }
        if (row < size) {
            throw file.refusal(first.number(), Message.of("board.not-square", row, size));
        }
        return new QueensProblem(size, given, blocked);
    }

    private static String cells(String line) {
        return SEPARATORS.matcher(line).replaceAll("");
    }
}
