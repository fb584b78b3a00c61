package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.model.BadInputException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A picture as rows of colours, each {@code 0xRRGGBB}. */
final class Pixels {
    private static final int MOST_MEGAPIXELS = 50;

    /** A picture with a longer side is thinned out as it is read. Its grid lines are then several pixels wide. */
    private static final int LONGEST_SIDE = 3000;

    private final int width;
    private final int height;
    private final int[] colours;

    private Pixels(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        colours = image.getRGB(0, 0, width, height, null, 0, width);
        Arrays.setAll(colours, i -> colours[i] >>> 24 == 0 ? 0xFFFFFF : colours[i] & 0xFFFFFF);
    }

    /** Decodes a PNG or JPEG file. Its size is checked first, because a small file can unpack to gigabytes. */
    static Pixels decode(byte[] file) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if ((long) width * height > MOST_MEGAPIXELS * 1_000_000L) {
                throw new BadInputException("picture.too-large", width, height, MOST_MEGAPIXELS);
            }
            int step = (Math.max(width, height) - 1) / LONGEST_SIDE + 1;
            // A long page is not thinned out so far that its board, which is no wider than the page, would blur.
            step = Math.min(step, Math.max(1, 2 * Math.min(width, height) / LONGEST_SIDE + 1));
            // The JPEG decoder only warns of a file that is cut short, and fills the rest with grey.
            reader.addIIOReadWarningListener((source, warning) -> {
                if (warning.contains("Truncated") || warning.contains("remature end")) {
                    throw new BadInputException("picture.damaged");
                }
            });
            ImageReadParam thinning = reader.getDefaultReadParam();
            thinning.setSourceSubsampling(step, step, 0, 0);
            return new Pixels(reader.read(0, thinning));
        } catch (BadInputException explained) {
            throw explained;
        } catch (IOException | RuntimeException e) {
            // The JDK's decoders report some kinds of damage with unchecked exceptions.
            throw new BadInputException("picture.damaged");
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** The colour of a pixel. A place outside the picture has that of the nearest edge. */
    int at(int x, int y) {
        return colours[Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
    }

    /** The greatest difference of two colours in red, green or blue, from 0 to 255. */
    static int difference(int one, int other) {
        int greatest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            greatest = Math.max(greatest, Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)));
        }
        return greatest;
    }
}
