package dev.boardwalk.adapter.files.read.screenshot;

import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.metadata.Directory;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import dev.boardwalk.application.model.BadInputException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A decoded picture, from which {@link Screenshot} reads a puzzle's board. It holds the colour of each pixel as
 * {@code 0xRRGGBB}. A fully transparent pixel counts as white.
 */
final class Pixels {
    private static final int MOST_MEGAPIXELS = 50;

    /** A larger picture is a photograph, and is thinned out as it is read. A 5K desktop is not, since its grid lines may be one pixel wide. */
    private static final int MOST_PIXELS_KEPT = 15_000_000;

    private final int width;
    private final int height;
    private final int[] colours;

    /** {@code orientation} is EXIF's number for how the picture must be turned or mirrored to stand upright, from 1 to 8. */
    private Pixels(BufferedImage image, int orientation) {
        boolean isOnItsSide = orientation >= 5;
        boolean flipsX = Set.of(2, 3, 7, 8).contains(orientation);
        boolean flipsY = Set.of(3, 4, 6, 7).contains(orientation);
        width = isOnItsSide ? image.getHeight() : image.getWidth();
        height = isOnItsSide ? image.getWidth() : image.getHeight();
        colours = new int[width * height];
        int[] line = new int[image.getWidth()];
        for (int storedY = 0; storedY < image.getHeight(); storedY++) {
            image.getRGB(0, storedY, line.length, 1, line, 0, line.length);
            int y = flipsY ? image.getHeight() - 1 - storedY : storedY;
            for (int storedX = 0; storedX < line.length; storedX++) {
                int x = flipsX ? line.length - 1 - storedX : storedX;
                colours[isOnItsSide ? x * width + y : y * width + x] =
                        line[storedX] >>> 24 == 0 ? 0xFFFFFF : line[storedX] & 0xFFFFFF;
            }
        }
    }

    private static int orientationOf(byte[] file) throws IOException, ImageProcessingException {
        Directory exif = JpegMetadataReader.readMetadata(new ByteArrayInputStream(file), List.of(new ExifReader()))
                .getFirstDirectoryOfType(ExifIFD0Directory.class);
        return Optional.ofNullable(exif)
                .map(tags -> tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
                .filter(number -> number <= 8)
                .orElse(1);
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
            int step = (long) width * height > MOST_PIXELS_KEPT ? 2 : 1;
            // The JPEG decoder only warns of a file that is cut short, and fills the rest with grey.
            reader.addIIOReadWarningListener((source, warning) -> {
                if (warning.contains("Truncated") || warning.contains("remature end")) {
                    throw new BadInputException("picture.damaged");
                }
            });
            ImageReadParam thinning = reader.getDefaultReadParam();
            thinning.setSourceSubsampling(step, step, 0, 0);
            return new Pixels(
                    reader.read(0, thinning),
                    reader.getFormatName().equalsIgnoreCase("jpeg") ? orientationOf(file) : 1);
        } catch (BadInputException explained) {
            throw explained;
        } catch (IOException | ImageProcessingException | RuntimeException e) {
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
