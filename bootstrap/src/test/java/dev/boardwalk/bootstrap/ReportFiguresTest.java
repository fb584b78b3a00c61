package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures and tables that a course report needs. */
class ReportFiguresTest {
    @TempDir
    Path folder;

    /** A machine without fonts, such as a bare container, can draw no picture, and says so with this exit code. */
    private Path drawn(String command, String name, int exit) {
        Path file = folder.resolve(name);
        Run run = Run.of(command + " --output " + file);
        assumeFalse(run.exit() == 4 && run.err().contains("font"), "No font is installed");
        assertThat(run.exit()).as(run.err()).isEqualTo(exit);
        return file;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "queens solve 8 | 0",
                "queens trace 4 | 0",
                "knight trace 5 --start a1 | 0",
                "queens compare 6 --runs 5 --seed 1 | 0",
                "queens compare 6,8 --strategy first-choice --sideways 0,9 --measure solved --seed 1 | 0",
                "queens trace 8 --strategy genetic --max-steps 3 --seed 1 | 3"
            })
    void whatIsOfferedAsSvgIsDrawnAsAPngForPrint(String command, int exit) throws IOException {
        BufferedImage image = ImageIO.read(drawn(command, "figure.png", exit).toFile());

        assertThat(image.getWidth()).isBetween(2390, 2400);
        assertThat(IntStream.range(0, image.getWidth())
                        .map(x -> image.getRGB(x, image.getHeight() / 2))
                        .distinct()
                        .count())
                .isGreaterThan(2);
    }

    @Test
    void aWorksheetHasA4PagesWithTheAnswersLast() throws IOException {
        try (PDDocument pdf = Loader.loadPDF(drawn("regions puzzle 5 --count 5 --answers --seed 1", "sheet.pdf", 0)
                .toFile())) {
            assertThat(pdf.getPages())
                    .hasSize(3)
                    .allMatch(page -> page.getMediaBox().getHeight() == PDRectangle.A4.getHeight());
        }
    }

    @Test
    void theTraceOfASearchThatGivesUpIsWritten() {
        assertThat(drawn("queens trace 8 --strategy genetic --max-steps 2 --seed 1", "trace.csv", 3))
                .content()
                .hasLineCount(5)
                .startsWith("step,action,row,col,depth,reason,fromRow,fromCol,pairs,meanFitness\n")
                .containsPattern("\n1,new-board,,,8,,,,\\d+,\\d+\\.\\d+\n")
                .contains("4,give-up");
        assertThat(Run.of("queens trace 8 --strategy genetic --max-steps 2 --seed 1 --format svg")
                        .out())
                .contains(">best<", ">mean<");
    }

    @Test
    void theCurveOfALocalSearchThatRunsOutOfTimeIsWritten() {
        String endless = "queens trace 30 --strategy annealing --temperature 1000 --cooling 1 --max-steps 999999999";

        assertThat(drawn(endless + " --timeout 0.5", "curve.svg", 3)).content().endsWith("</svg>\n");
    }

    @Test
    void barsSayWhenTheSearchesRanToTheLastSolution() {
        String bars = "queens compare 6 --strategy backtracking --format svg";

        assertThat(Run.of(bars + " --all").out()).contains("to the last solution");
        assertThat(Run.of(bars).out()).doesNotContain("to the last solution");
    }

    @Test
    void aSweepHasARowForEachSizeAndCombination() {
        String sweep =
                "queens compare 8,6 --strategy hill-climbing --strategy backtracking --sideways 0,100 --runs 300 --seed 1 --format ";
        List<String> rows = Run.of(sweep + "json").lines();

        assertThat(rows)
                .map(row -> row.substring(0, row.indexOf(",\"runs\"")).replace("\"", ""))
                .containsExactly(
                        "{n:6,strategy:hill-climbing,sideways:0",
                        "{n:6,strategy:hill-climbing,sideways:100",
                        "{n:6,strategy:backtracking",
                        "{n:8,strategy:hill-climbing,sideways:0",
                        "{n:8,strategy:hill-climbing,sideways:100",
                        "{n:8,strategy:backtracking");
        assertThat(rows.get(3)).containsPattern("\"solved\":[2-6]\\d,");
        assertThat(rows.get(4)).containsPattern("\"solved\":2[7-9]\\d,");
        assertThat(Run.of(sweep + "csv").lines()).first().asString().endsWith(",solutions,sideways");
    }

    @Test
    void firstChoiceMovesOnlyToBetterBoardsAndNotAlwaysToTheBest() {
        List<List<Integer>> pairs = Stream.of("first-choice", "hill-climbing")
                .map(strategy -> Run.of("queens trace 30 --seed 1 --format csv --strategy " + strategy).lines().stream()
                        .filter(row -> row.contains(",move,"))
                        .map(row -> Integer.valueOf(row.split(",", -1)[8]))
                        .toList())
                .toList();

        assertThat(pairs.get(0))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .hasSizeGreaterThan(pairs.get(1).size());
    }
}
