package dev.boardwalk.adapter.files.read.regions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.text.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the region boards of a file, by whichever reader suits its content. The file's name plays no part. */
public final class RegionFileReader {
    private static final int MOST_MEGABYTES = 32;
    private static final byte[] PNG_START = {(byte) 0x89, 'P', 'N', 'G'};
    private static final byte[] JPEG_START = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF};

    private RegionFileReader() {}

    /** Reads a file into memory, so that more than one reader can try it. An address stands for its own text. */
    public static InputFile load(UserFile file) {
        InputFile input = InputFile.of(file);
        byte[] bytes = PuzzLink.isAddress(file.name()) ? file.name().getBytes(UTF_8) : bytesOf(input);
        return new InputFile(file.name(), () -> new ByteArrayInputStream(bytes));
    }

    private static byte[] bytesOf(InputFile file) {
        try (InputStream in = file.opener().open()) {
            byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw file.refusal(Message.of("regions.file-too-large", MOST_MEGABYTES));
            }
            return bytes;
        } catch (IOException e) {
            throw file.refusal(FileErrors.of(e));
        }
    }

    /** Returns the boards of a loaded file, or nothing if it is text without any. */
    public static Optional<RegionFile> read(InputFile file) {
        byte[] bytes = bytesOf(file);
        if (startsWith(bytes, PNG_START) || startsWith(bytes, JPEG_START)) {
            return Optional.of(
                    new RegionFile(List.of(LabelledGrid.entry(() -> Screenshot.read(bytes), file::refusal)), true));
        }
        List<RegionFile.Entry> boards = inText(file, linesOf(file));
        return boards.isEmpty() ? Optional.empty() : Optional.of(new RegionFile(boards, false));
    }

    private static boolean startsWith(byte[] bytes, byte[] start) {
        return Arrays.equals(Arrays.copyOf(bytes, start.length), start);
    }

    private static List<TextLines.Line> linesOf(InputFile file) {
        try (TextLines text = TextLines.keepingCase(file)) {
            return Stream.generate(text::next)
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow)
                    .toList();
        } catch (NoAnswerException binary) {
            throw file.refusal(Message.of("regions.unknown-file"));
        }
    }

    /** Text that begins like JSON may still be a grid with each row in brackets. */
    private static List<RegionFile.Entry> inText(InputFile file, List<TextLines.Line> lines) {
        if (lines.isEmpty() || "[{".indexOf(lines.get(0).text().charAt(0)) < 0) {
            return new RegionText(file).read(lines);
        }
        try {
            List<RegionFile.Entry> boards = RegionJson.read(
                    file, lines.stream().map(TextLines.Line::text).collect(Collectors.joining("\n")));
            return boards.isEmpty() ? new RegionText(file).read(lines) : boards;
        } catch (IOException notJson) {
            List<RegionFile.Entry> boards = new RegionText(file).read(lines);
            if (boards.isEmpty()) {
                throw file.refusal(Message.of("regions.json"));
            }
            return boards;
        }
    }
}
