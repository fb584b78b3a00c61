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

/** Reads a board of given queens and blocked squares, in whichever form the file has it. */
public final class BoardFileReader implements BoardReader {
    private static final List<BoardForm> FORMS =
            List.of(new CspLibBoardForm(), new FenBoardForm(), new GridBoardForm());

    @Override
    public QueensProblem readQueens(UserFile file, Limit limit) {
        InputFile input = InputFile.of(file);
        try (TextLines lines = new TextLines(input)) {
            for (Optional<TextLines.Line> line = lines.next(); line.isPresent(); line = lines.next()) {
                TextLines.Line first = withoutLabel(line.get());
                for (BoardForm form : FORMS) {
                    if (form.beginsAt(first.text())) {
                        return form.read(input, first, lines, limit);
                    }
                }
            }
        }
        throw input.refusal(Message.of("board.none"));
    }

    /** A board may begin after a label, if a colon shows that the letters are no damaged squares. */
    private static TextLines.Line withoutLabel(TextLines.Line line) {
        return line.text().contains(":")
                ? new TextLines.Line(line.number(), Label.split(line.text()).body(), line.afterGap())
                : line;
    }
}
