package dev.boardwalk.adapter.cli.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.text.Message;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.swing.JComponent;

/** Collects the SVG of one picture, and then draws it as pixels with the JSVG library. That needs no display. */
public final class SvgDrawing {
    /** A picture of this width is 20 cm wide at 300 dots to the inch. */
    private static final int PRINT_WIDTH = 2400;

    private static final int MOST_PIXELS = 24_000_000;
    private static final int MOST_MEGABYTES = 16;
    private static final List<String> PREFERRED_FONTS = List.of(
            "Helvetica",
            "Arial",
            "Liberation Sans",
            "PingFang SC",
            "Microsoft YaHei",
            "Noto Sans CJK SC",
            "DejaVu Sans");

    private final ByteArrayOutputStream svg = new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (size() + length > MOST_MEGABYTES << 20) {
                throw new BadInputException("cli.png.too-large");
            }
            super.write(bytes, offset, length);
        }
    };
    private final Output out = new Output(svg, UTF_8);

    /** Takes the SVG. */
    public Output out() {
        return out;
    }

    public void writePng(Output png) {
        BufferedImage image = draw();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(png.asStream())) {
            ImageIO.write(image, "png", stream);
        } catch (IOException e) {
            throw new Output.WriteException(e);
        }
    }

    /** A picture that is too tall to be sharp within the limit of pixels causes a {@link BadInputException}. */
    BufferedImage draw() {
        System.setProperty("java.awt.headless", "true");
        out.flush();
        String markup = svg.toString(UTF_8);
        byte[] withFont = markup.replace(Svg.FONTS, fontFor(markup)).getBytes(UTF_8);
        SVGDocument document = requireNonNull(new SVGLoader()
                .load(
                        new ByteArrayInputStream(withFont),
                        null,
                        LoaderContext.builder()
                                .documentLimits(new DocumentLimits(
                                        DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                                        DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                                        Integer.MAX_VALUE))
                                .build()));
        double width = document.size().width;
        double height = document.size().height;
        double scale = Math.min(Math.max(1, PRINT_WIDTH / width), Math.sqrt(MOST_PIXELS / (width * height)));
        if (scale < 1) {
            throw new BadInputException("cli.png.too-large");
        }
        BufferedImage image =
                new BufferedImage((int) (width * scale), (int) (height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setBackground(Color.WHITE);
        pen.clearRect(0, 0, image.getWidth(), image.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(scale, scale);
        document.render((JComponent) null, pen);
        return image;
    }

    /** The first installed font that has every character of the captions. Any other would draw empty boxes. */
    private static String fontFor(String markup) {
        String characters = markup.codePoints()
                .filter(point -> point > ' ')
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        List<String> installed = installedFonts();
        return Stream.concat(PREFERRED_FONTS.stream().filter(installed::contains), installed.stream())
                .filter(name ->
                        name.matches("[\\p{L}\\d -]+") && new Font(name, Font.PLAIN, 1).canDisplayUpTo(characters) < 0)
                .findFirst()
                .orElseThrow(() -> new MachineException(Message.of("cli.png.no-font"), null));
    }

    /** On a server without any font, the JDK fails with an error of its own. */
    private static List<String> installedFonts() {
        try {
            return List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT));
        } catch (RuntimeException | InternalError | LinkageError e) {
            throw new MachineException(Message.of("cli.png.no-font"), e);
        }
    }
}
