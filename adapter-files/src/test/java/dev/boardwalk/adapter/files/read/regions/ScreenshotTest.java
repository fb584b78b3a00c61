package dev.boardwalk.adapter.files.read.regions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.puzzle.RegionColours;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenshotTest {
    private static RegionBoard puzzle(int size) {
        return RegionMaker.make(size, Level.EASY, new SplittableRandom(size), Budget.UNLIMITED)
                .orElseThrow();
    }

    /** Draws a page with a row of square buttons and a board, on which are crosses and large crowns. */
    private static BufferedImage page(RegionBoard board, int side, Color background) {
        int width = board.size() * side;
        BufferedImage image = new BufferedImage(width + 130, width + 260, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(background);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.setColor(Color.GRAY);
        IntStream.range(0, 3).forEach(button -> pen.fillRect(20 + button * (side + 9), 7, side, side));
        pen.translate(53, 171);
        for (int index = 0; index < board.regions().size(); index++) {
            int x = index % board.size() * side;
            int y = index / board.size() * side;
            pen.setColor(new Color(RegionColours.rgb(board.regions().get(index))));
            pen.fillRect(x, y, side, side);
            pen.setColor(Color.BLACK);
            pen.drawRect(x, y, side, side);
            if (index % 7 == 0) {
                pen.fillOval(x + side / 5, y + side / 5, side * 3 / 5, side * 3 / 5);
            } else if (index % 3 != 0) {
                pen.drawLine(x + side / 4, y + side / 4, x + side * 3 / 4, y + side * 3 / 4);
                pen.drawLine(x + side * 3 / 4, y + side / 4, x + side / 4, y + side * 3 / 4);
            }
        }
        return image;
    }

    private static byte[] saved(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({
        "5, 90, png, FFFFFF",
        "8, 50, jpeg, F8F0E0",
        "11, 31, png, 101418",
        "11, 44, jpeg, 101418",
        "16, 40, png, FFFFFF"
    })
    void aBoardIsReadWhateverIsAroundItAndOnIt(int size, int side, String format, String background)
            throws IOException {
        RegionBoard board = puzzle(size);

        assertThat(Screenshot.read(saved(page(board, side, Color.decode("#" + background)), format)))
                .isEqualTo(board);
    }

    @Test
    void aBoardThatIsCutOffIsRefused() throws IOException {
        BufferedImage page = page(puzzle(8), 50, Color.WHITE);
        byte[] cut = saved(page.getSubimage(0, 0, page.getWidth(), 171 + 6 * 50 + 10), "png");

        assertThatThrownBy(() -> Screenshot.read(cut))
                .hasMessageContaining("picture.not-square")
                .hasMessageContaining("[6, 8]");
    }

    @Test
    void aWrongNumberOfColoursIsRefused() throws IOException {
        BufferedImage page = page(puzzle(8), 50, Color.WHITE);
        Graphics2D pen = page.createGraphics();
        pen.setColor(Color.MAGENTA);
        pen.fillRect(53 + 51, 171 + 1, 48, 48);
        byte[] file = saved(page, "png");

        assertThatThrownBy(() -> Screenshot.read(file))
                .hasMessageContaining("picture.colours")
                .hasMessageContaining("[8, 9]");
    }

    @Test
    void aPictureThatIsEmptyDamagedOrHugeIsRefusedWithTheCause() throws IOException {
        byte[] empty = saved(new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB), "png");
        byte[] huge = empty.clone();
        // The width and the height stand at bytes 16 and 20 of a PNG file.
        ByteBuffer.wrap(huge).putInt(16, 40_000).putInt(20, 40_000);

        assertThatThrownBy(() -> Screenshot.read(empty)).hasMessageContaining("picture.no-grid");
        assertThatThrownBy(() -> Screenshot.read(Arrays.copyOf(empty, 60))).hasMessageContaining("picture.damaged");
        byte[] jpeg = saved(page(puzzle(8), 50, Color.WHITE), "jpeg");
        assertThatThrownBy(() -> Screenshot.read(Arrays.copyOf(jpeg, jpeg.length * 3 / 4)))
                .hasMessageContaining("picture.damaged");
        assertThatThrownBy(() -> Screenshot.read(huge)).hasMessageContaining("picture.too-large");
    }
}
