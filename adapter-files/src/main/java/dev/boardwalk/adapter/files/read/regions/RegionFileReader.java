package dev.boardwalk.adapter.files.read.regions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.read.document.FileKind;
import dev.boardwalk.adapter.files.read.document.WebPageText;
import dev.boardwalk.adapter.files.read.screenshot.Screenshot;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.notation.PuzzLink;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Marks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/**
 * Reads the boards of the coloured-region puzzle from a file. It passes a PNG or JPEG picture to {@link Screenshot}, a web page to {@link SavedPage}, JSON to
 * {@link RegionJson}, and other text to {@link RegionText}.
 */
public final class RegionFileReader {
    private static final int MOST_MEGABYTES = 32;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;
    private static final byte[] PNG_START = {(byte) 0x89, 'P', 'N', 'G'};
    private static final byte[] JPEG_START = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF};

    private RegionFileReader() {}

    /**
     * Reads a file into memory, so that more than one reader can try it. If the name is the web address of a puzzle,
     * nothing is opened, and the address itself is the content.
     */
    public static InputFile load(UserFile file) {
        InputFile input = InputFile.of(file);
        byte[] bytes = PuzzLink.isAddress(file.name()) ? file.name().getBytes(UTF_8) : bytesOf(input, MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw input.refusal(Message.of("regions.file-too-large", MOST_MEGABYTES));
        }
        return holding(file.name(), bytes);
    }

    private static byte[] bytesOf(InputFile file, int most) {
        try (InputStream in = file.opener().open()) {
            return in.readNBytes(most);
        } catch (IOException e) {
            throw file.refusal(FileErrors.of(e));
        }
    }

    /** Returns the boards of a loaded file, or nothing if it is text without any. */
    public static Optional<PuzzleFile> read(InputFile file) {
        byte[] start = bytesOf(file, FileKind.HEAD_LENGTH);
        if (startsWith(start, PNG_START) || startsWith(start, JPEG_START)) {
            return Optional.of(
                    PuzzleFile.of(Screenshot.read(bytesOf(file, MOST_BYTES), file::refusal), /* isPicture= */ true));
        }
        try {
            return FileKind.of(file.name(), start) == FileKind.HTML ? inPage(file) : inText(file);
        } catch (NoAnswerException binary) {
            throw file.refusal(Message.of("regions.unknown-file"));
        }
    }

    private static Optional<PuzzleFile> inPage(InputFile file) {
        Element body = WebPageText.body(file, bytesOf(file, MOST_BYTES));
        List<PuzzleFile.Entry> drawn = SavedPage.takeGridsFrom(body).stream()
                .map(grid -> grid.toEntry(Marks.NONE, file::refusal))
                .toList();
        InputFile text = holding(file.name(), WebPageText.textOf(file, body).getBytes(UTF_8));
        if (drawn.isEmpty()) {
            return inText(text);
        }
        // Beside a drawn board, text that only resembles one is more likely to be a part of the page, such as a
        // calendar.
        return unlessEmpty(wantsMore -> {
            if (drawn.stream().allMatch(wantsMore)) {
                new RegionText(text).read(entry -> entry instanceof PuzzleFile.Damaged || wantsMore.test(entry));
            }
        });
    }

    private static boolean startsWith(byte[] bytes, byte[] start) {
        return Arrays.equals(Arrays.copyOf(bytes, start.length), start);
    }

    /** Text that begins like JSON may still be a grid with each row in brackets. */
    private static Optional<PuzzleFile> inText(InputFile file) {
        RegionJson.Syntax syntax = RegionJson.syntaxOf(file);
        Optional<PuzzleFile> boards = syntax == RegionJson.Syntax.JSON ? inJson(file) : Optional.empty();
        boards = boards.or(() -> unlessEmpty(new RegionText(file)));
        if (boards.isEmpty() && syntax == RegionJson.Syntax.BEGINS_LIKE_JSON) {
            throw file.refusal(Message.of("regions.json"));
        }
        return boards.or(() -> syntax == RegionJson.Syntax.OTHER ? inWrappedJson(file) : Optional.empty());
    }

    private static Optional<PuzzleFile> inJson(InputFile file) {
        return unlessEmpty(wantsMore -> new RegionJson(file, wantsMore).read());
    }

    /** JSON is often copied with something around it, such as {@code const level =} or Markdown's backticks. */
    private static Optional<PuzzleFile> inWrappedJson(InputFile file) {
        StringBuilder text = new StringBuilder();
        try (TextLines lines = TextLines.keepingCase(file)) {
            for (Optional<TextLines.Line> line = lines.next(); line.isPresent(); line = lines.next()) {
                text.append(line.get().text()).append('\n');
            }
        }
        int start = IntStream.of(text.indexOf("["), text.indexOf("{"))
                .filter(index -> index >= 0)
                .min()
                .orElse(text.length());
        InputFile inner = holding(
                file.name(),
                text.substring(start, Math.max(start, Math.max(text.lastIndexOf("]"), text.lastIndexOf("}")) + 1))
                        .getBytes(UTF_8));
        return RegionJson.syntaxOf(inner) == RegionJson.Syntax.JSON ? inJson(inner) : Optional.empty();
    }

    private static InputFile holding(String name, byte[] bytes) {
        return new InputFile(name, () -> new ByteArrayInputStream(bytes));
    }

    private static Optional<PuzzleFile> unlessEmpty(PuzzleFile.Entries entries) {
        return Optional.of(new PuzzleFile(entries, /* isPicture= */ false))
                .filter(boards -> !boards.first(1).isEmpty());
    }
}
