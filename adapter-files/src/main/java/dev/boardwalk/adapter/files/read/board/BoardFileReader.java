package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;

/**
 * Reads an N-Queens board of given queens and blocked squares from a file. It skips lines, such as a title, until one
 * of the forms recognises the start of a board, and that form reads the rest.
 */
public final class BoardFileReader implements BoardReader {
    private static final List<BoardForm> FORMS =
            List.of(new CspLibBoardForm(), new FenBoardForm(), new GridBoardForm());

    @Override
    public QueensProblem readQueens(UserFile file, Limit limit) {
        InputFile input = InputFile.of(file);
        try (TextLines text = new TextLines(input)) {
            BoardLines lines = new BoardLines(text);
            for (Optional<TextLines.Line> line = lines.next(); line.isPresent(); line = lines.next()) {
                TextLines.Line first = withoutLabel(line.get());
                for (BoardForm form : FORMS) {
                    if (form.beginsAt(first.text(), lines)) {
                        return form.read(input, first, lines, limit);
                    }
                }
            }
        }
        throw input.refusal(Message.of("board.none"));
    }

    /**
     * Drops a label before the board, as in {@code Board: .Q..}. Only a line with a colon has one, because without it
     * the letters could be damaged squares.
     */
    private static TextLines.Line withoutLabel(TextLines.Line line) {
        return line.text().contains(":")
                ? new TextLines.Line(line.number(), Label.split(line.text()).body(), line.afterGap())
                : line;
    }
}
