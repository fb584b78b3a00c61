package dev.boardwalk.adapter.files.read.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.files.read.regions.RegionFileReader;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.DrawnShape;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.notation.PuzzLink;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.QueensProblem;
import java.io.ByteArrayInputStream;
import java.io.File;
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
    public DrawnShape readKnight(UserFile file) {
        return new KnightBoardReader(InputFile.of(file)).read();
    }

    @Override
    public PuzzleFile readPuzzles(UserFile file) {
        InputFile input = RegionFileReader.load(file);
        return RegionFileReader.read(input).orElseThrow(() -> input.refusal(Message.of("regions.none")));
    }

    @Override
    public PuzzleFile readAnyPuzzles(UserFile file) {
        InputFile input = RegionFileReader.load(file);
        Optional<PuzzleFile> regions = RegionFileReader.read(input);
        if (regions.isPresent() && regions.get().first(1).get(0) instanceof PuzzleFile.Intact) {
            return regions.get();
        }
        // A queens board in FEN or in letters, such as Q and x, looks like a damaged region board.
        try {
            return PuzzleFile.of(
                    List.of(new PuzzleFile.Intact(readQueens(input, Limit.PUZZLE), /* statesVariant= */ true)),
                    /* isPicture= */ false);
        } catch (BadInputException notQueens) {
            return regions.orElseThrow(() -> notQueens);
        }
    }

    @Override
    public UserFile namedOrHeldBy(String text) {
        // A terminal puts quotes around the name of a file that is dropped on it, or escapes its spaces.
        String name = text.strip().replaceAll("^(['\"])(.*)\\1$", "$2").replace("\\ ", " ");
        String inHome = name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name;
        boolean isMeantAsAName = !PuzzLink.isAddress(name) && name.matches("(?i).*\\.(?:png|jpe?g|txt|json|csv|html?)");
        return isMeantAsAName || new File(inHome).isFile()
                ? new UserFile.OnDisk(inHome)
                : new UserFile.Piped("-", new ByteArrayInputStream(text.getBytes(UTF_8)));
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

    /** Drops a label before the board, as in {@code Board: .Q..}. Without its colon, the letters could be damaged squares. */
    private static TextLines.Line withoutLabel(TextLines.Line line) {
        return line.text().contains(":")
                ? new TextLines.Line(
                        line.number(),
                        line.text().substring(line.text().lastIndexOf(':') + 1).strip(),
                        line.afterGap())
                : line;
    }
}
