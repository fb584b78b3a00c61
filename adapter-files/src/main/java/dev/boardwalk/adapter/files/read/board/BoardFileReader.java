package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.regions.RegionFileReader;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;

/**
 * Reads boards from files. For an N-Queens board it skips lines, such as a title, until one of the forms recognises the
 * start of a board, and that form reads the rest. Region boards have a {@link RegionFileReader} of their own.
 */
public final class BoardFileReader implements BoardReader {
    private static final List<BoardForm> FORMS =
            List.of(new CspLibBoardForm(), new FenBoardForm(), new GridBoardForm());

    @Override
    public QueensProblem readQueens(UserFile file, Limit limit) {
        return readQueens(InputFile.of(file), limit);
    }

    @Override
    public TourProblem readKnight(UserFile file) {
        return new KnightBoardReader(InputFile.of(file)).read();
    }

    @Override
    public RegionFile readRegions(UserFile file) {
        InputFile input = RegionFileReader.load(file);
        return RegionFileReader.read(input).orElseThrow(() -> input.refusal(Message.of("regions.none")));
    }

    @Override
    public PuzzleBoard readEither(UserFile file) {
        InputFile input = RegionFileReader.load(file);
        Optional<RegionFile.Entry> regions =
                RegionFileReader.read(input).map(found -> found.entries().get(0));
        if (regions.isEmpty()) {
            return readQueens(input, Limit.PUZZLE);
        }
        try {
            return regions.get().board();
        } catch (BadInputException notRegions) {
            // A queens board in FEN or in letters, such as Q and x, looks like a damaged region board.
            try {
                return readQueens(input, Limit.PUZZLE);
            } catch (BadInputException notQueensEither) {
                throw notRegions;
            }
        }
    }

    private static QueensProblem readQueens(InputFile input, Limit limit) {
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
