package dev.boardwalk.adapter.files.read.screenshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.RegionColours;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenshotTest {
    private static final int LEFT = 53;
    private static final int TOP = 171;

    private enum Style {
        COLOURS,
        BORDERS,
        DASHED
    }

    private static RegionBoard puzzle(int size) {
        return RegionMaker.make(size, 1, Level.EASY, new SplittableRandom(size), Budget.UNLIMITED)
                .orElseThrow();
    }

    /** Draws a page with a row of square buttons and a board. */
    private static BufferedImage page(RegionBoard board, int side, Color background, Style style, Marks marks) {
        int width = board.size() * side;
        BufferedImage image = new BufferedImage(width + 130, width + 260, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(background);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.setColor(Color.GRAY);
        IntStream.range(0, 3).forEach(button -> pen.fillRect(20 + button * (side + 9), 7, side, side));
        pen.translate(LEFT, TOP);
        RegionColours colours = new RegionColours(board);
        board.dimensions().squares().forEach(square -> {
            pen.setColor(style == Style.COLOURS ? new Color(colours.rgb(board.regionOf(square))) : Color.WHITE);
            pen.fillRect(square.col() * side, square.row() * side, side, side);
        });
        pen.setColor(Color.BLACK);
        pen.setStroke(
                style == Style.DASHED
                        ? new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4, 4}, 0)
                        : new BasicStroke(1));
        IntStream.rangeClosed(0, board.size()).forEach(line -> {
            pen.drawLine(line * side, 0, line * side, width);
            pen.drawLine(0, line * side, width, line * side);
        });
        pen.setStroke(new BasicStroke(1));
        board.dimensions()
                .squares()
                .forEach(square -> drawMark(pen, marks.at(square), square.col() * side, square.row() * side, side));
        if (style != Style.COLOURS) {
            drawBorders(pen, board, side);
        }
        return image;
    }

    private static void drawMark(Graphics2D pen, Mark mark, int x, int y, int side) {
        if (mark == Mark.PIECE) {
            pen.fillOval(x + side / 5, y + side / 5, side * 3 / 5, side * 3 / 5);
        } else if (mark == Mark.CROSS) {
            pen.drawLine(x + side / 4, y + side / 4, x + side * 3 / 4, y + side * 3 / 4);
            pen.drawLine(x + side * 3 / 4, y + side / 4, x + side / 4, y + side * 3 / 4);
        }
    }

    private static void drawBorders(Graphics2D pen, RegionBoard board, int side) {
        pen.setStroke(new BasicStroke(3));
        pen.drawRect(0, 0, board.size() * side, board.size() * side);
        board.dimensions().squares().forEach(square -> {
            int x = square.col() * side;
            int y = square.row() * side;
            if (square.col() > 0
                    && board.regionOf(square) != board.regionOf(new Square(square.row(), square.col() - 1))) {
                pen.drawLine(x, y, x, y + side);
            }
            if (square.row() > 0
                    && board.regionOf(square) != board.regionOf(new Square(square.row() - 1, square.col()))) {
                pen.drawLine(x, y, x + side, y);
            }
        });
    }

    private static BufferedImage page(RegionBoard board) {
        return page(board, 50, Color.WHITE, Style.COLOURS, Marks.NONE);
    }

    private static byte[] saved(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    private static List<PuzzleFile.Entry> read(byte[] file) {
        return Screenshot.read(file, BadInputException::new);
    }

    private static List<PuzzleBoard> boardsIn(byte[] file) {
        return read(file).stream().map(entry -> entry.intact().board()).toList();
    }

    private static BufferedImage withSquareIn(Color colour, RegionBoard board, Square square) {
        BufferedImage page = page(board);
        Graphics2D pen = page.createGraphics();
        pen.setColor(colour);
        pen.fillRect(LEFT + 50 * square.col() + 1, TOP + 50 * square.row() + 1, 49, 49);
        return page;
    }

    @ParameterizedTest
    @CsvSource({
        "5, 90, png, FFFFFF, COLOURS",
        "8, 50, jpeg, F8F0E0, COLOURS",
        "11, 31, png, 101418, COLOURS",
        "11, 44, jpeg, 101418, COLOURS",
        "16, 40, png, FFFFFF, COLOURS",
        "6, 60, png, FFFFFF, BORDERS",
        "10, 40, jpeg, FFFFFF, BORDERS",
        "9, 50, png, FFFFFF, DASHED"
    })
    void aBoardAndItsMarksAreReadWhateverIsAroundIt(int size, int side, String format, String background, Style style)
            throws IOException {
        RegionBoard board = puzzle(size);
        List<Square> squares = board.dimensions().squares().toList();
        Marks marks = new Marks(
                squares.stream()
                        .filter(square -> squares.indexOf(square) % 7 == 0)
                        .toList(),
                squares.stream()
                        .filter(square -> squares.indexOf(square) % 7 == 3)
                        .toList());

        assertThat(read(saved(page(board, side, Color.decode("#" + background), style, marks), format)))
                .containsExactly(new PuzzleFile.Intact(board, false, marks));
    }

    @Test
    void aBoardThatIsCutOffIsRefused() throws IOException {
        BufferedImage page = page(puzzle(8));
        byte[] cut = saved(page.getSubimage(0, 0, page.getWidth(), TOP + 6 * 50 + 10), "png");

        assertThatThrownBy(() -> boardsIn(cut))
                .hasMessageContaining("picture.not-square")
                .hasMessageContaining("[6, 8]");
    }

    @ParameterizedTest
    @ValueSource(ints = {-10, 5, 9, 20, 30})
    void aCornerWithAsManyRegionsAsRowsIsNoBoard(int beyond) throws IOException {
        RegionBoard board = RegionBoard.ofRows(List.of("AABBB", "CCBBB", "CCDBE", "CDDDE", "CDEEE"));
        byte[] cut = saved(page(board).getSubimage(0, 0, LEFT + 4 * 50 + beyond, TOP + 4 * 50 + beyond), "png");

        assertThatThrownBy(() -> boardsIn(cut)).hasMessageContaining("picture.cut-off");
    }

    @Test
    void theSquareUnderTheMouseKeepsItsRegion() throws IOException {
        RegionBoard board = RegionBoard.ofRows(List.of("AABBB", "CCBBB", "CCDBE", "CDDDE", "CDEEE"));
        Square hovered = new Square(1, 2);
        Color shade = new Color(new RegionColours(board).rgb(board.regionOf(hovered))).darker();

        assertThat(boardsIn(saved(withSquareIn(shade, board, hovered), "png"))).containsExactly(board);
    }

    @Test
    void aWrongNumberOfColoursIsRefused() throws IOException {
        byte[] file = saved(withSquareIn(Color.MAGENTA, puzzle(8), new Square(0, 1)), "png");

        assertThatThrownBy(() -> boardsIn(file))
                .hasMessageContaining("picture.colours")
                .hasMessageContaining("[8, 9]");
    }

    @Test
    void everyBoardOnALargeDesktopIsFound() throws IOException {
        BufferedImage desktop = new BufferedImage(3840, 2160, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = desktop.createGraphics();
        pen.drawImage(page(puzzle(7)), 2001, 901, null);
        pen.drawImage(page(puzzle(6)), 1000, 950, null);

        assertThat(boardsIn(saved(desktop, "png"))).containsExactly(puzzle(6), puzzle(7));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, false",
        "2, 0, true",
        "3, 2, false",
        "4, 2, true",
        "5, 3, true",
        "6, 3, false",
        "7, 1, true",
        "8, 1, false"
    })
    void aJpegIsTurnedUprightAsItsExifSays(byte orientation, int quarterTurns, boolean isMirrored) throws IOException {
        BufferedImage stored = new BufferedImage(600, 600, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = stored.createGraphics();
        pen.translate(300, 300);
        pen.transform(AffineTransform.getQuadrantRotateInstance(quarterTurns));
        pen.scale(isMirrored ? -1 : 1, 1);
        pen.drawImage(page(puzzle(6)), -300, -300, null);
        byte[] plain = saved(stored, "jpeg");
        // This is a segment of EXIF data with one entry, the orientation, which goes right after the start of the file.
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001" + "01120003000000010000" + "0000"
                        + "00000000");
        exif[29] = orientation;
        byte[] file = ByteBuffer.allocate(plain.length + exif.length)
                .put(plain, 0, 2)
                .put(exif)
                .put(plain, 2, plain.length - 2)
                .array();

        assertThat(boardsIn(file)).containsExactly(puzzle(6));
    }

    @Test
    void aPictureThatIsEmptyDamagedOrHugeIsRefusedWithTheCause() throws IOException {
        byte[] empty = saved(new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB), "png");
        byte[] huge = empty.clone();
        // The width and the height stand at bytes 16 and 20 of a PNG file.
        ByteBuffer.wrap(huge).putInt(16, 40_000).putInt(20, 40_000);
        byte[] jpeg = saved(page(puzzle(8)), "jpeg");

        assertThatThrownBy(() -> boardsIn(empty)).hasMessageContaining("picture.no-grid");
        assertThatThrownBy(() -> boardsIn(Arrays.copyOf(empty, 60))).hasMessageContaining("picture.damaged");
        assertThatThrownBy(() -> boardsIn(Arrays.copyOf(jpeg, jpeg.length * 3 / 4)))
                .hasMessageContaining("picture.damaged");
        assertThatThrownBy(() -> boardsIn(huge)).hasMessageContaining("picture.too-large");
    }
}
