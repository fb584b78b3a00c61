package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private static final String SAMPLES = "src/test/resources/samples/";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            queens check --all       | queens-gbk-crlf.txt        | 0 | OK, 92 valid
            queens check --all       | queens-one-missing.txt     | 1 | 91 valid, 1 duplicate, 1 missing.*missing: 4 7 3 8 2 5 1 6
            queens check             | queens-zero-based.txt      | 1 | 10 valid, 1 invalid.*:11: The queens on .0,1. and .3,4. share the . diagonal
            queens check --all       | queens-grids.txt           | 0 | OK, 4 valid
            queens check             | queens-stars.txt           | 0 | OK, 1 valid
            queens check --all       | queens-rows.json           | 0 | OK, 4 valid .read as 6x6, JSON
            queens check --all       | queens-spreadsheet.csv     | 0 | OK, 4 valid
            queens check             | queens-fullwidth-utf16.txt | 0 | OK, 1 valid
            queens check             | queens-short-line.txt      | 1 | 2 valid, 1 invalid.*:2: This answer has 7 queens
            queens check             | no-answer.txt              | 2 | no answer found
            knight check             | tour-grid.txt              | 0 | OK, 1 valid
            knight check --start 0,0 | tour-grid.txt              | 1 | a valid tour, but from .2,2.
            knight check             | tour-from-zero.json        | 0 | OK, 1 valid .read as 3x4
            knight check             | tour-arrows.txt            | 0 | OK, 1 valid
            knight check             | tour-chess-names.txt       | 0 | OK, 1 valid .read as 3x4
            knight check             | tour-bad-jump.txt          | 1 | 1 invalid.*Step 10 to 11 is no knight move
            queens count --board     | board-blocked.txt          | 0 | ^47
            knight check --closed    | tour-grid.txt              | 1 | not closed
            knight check --size 6    | tour-grid.txt              | 1 | for 5x5, not 6x6
            knight check --size 6    | tour-arrows.txt            | 1 | 11 squares are missed
            knight check --blocked c3| tour-arrows.txt            | 1 | Step 1 lands on .2,2., which is blocked
            knight check --as moves  | tour-grid.txt              | 2 | no answer found
            queens check --size 7    | queens-grids.txt           | 1 | 4 invalid
            queens check --as fen    | queens-grids.txt           | 2 | no answer found
            queens check --lang zh   | queens-short-line.txt      | 1 | 有 7 个皇后
            """)
    void theSamplesGetTheirVerdicts(String command, String file, int exit, String words) {
        Run run = Run.of(command + " " + SAMPLES + file);
        assertThat(run.out() + run.err()).containsPattern("(?s)" + words);
        assertThat(run.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "plain", "board", "json", "csv"})
    void whatListAndSolveWriteReadsBack(String format) {
        for (String coords : List.of("xy", "index", "chess")) {
            String options = " --coords " + coords;
            for (String size : List.of("1", "4", "5", "8", "10")) {
                readsBack("queens list " + size + " --format " + format, "queens check - --all", options);
                readsBack("queens list " + size + " --distinct --format " + format, "queens check -", options);
            }
            for (String board : format.equals("text")
                    ? List.<String>of()
                    : List.of("1", "4", "200 --seed 1", "9 --blocked a1 --given c3")) {
                readsBack("queens solve " + board + " --format " + format, "queens check -", options);
            }
        }
    }

    @Test
    void fenIsAWholePositionAndReadsBack() {
        assertThat(Run.of("queens list --limit 1 --format fen").out())
                .isEqualTo("Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1\n");
        readsBack("queens list --format fen", "queens check - --all", "");
        assertThat(Run.of("queens solve 3 --format fen").exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "path", "moves", "json", "csv"})
    void whatTourWritesReadsBack(String format) {
        for (String coords : List.of("index", "xy", "rc", "chess")) {
            for (String board : List.of("1", "3x4", "9x3", "5x4", "12x30", "3x750")) {
                readsBack(
                        "knight tour " + board + " --format " + format,
                        "knight check -",
                        " --start a1 --coords " + coords);
            }
            readsBack(
                    "knight tour 6 --seed 1 --format " + format,
                    "knight check -",
                    " --closed --blocked a6 --blocked a1 --coords " + coords);
        }
    }

    @Test
    void aVerdictThatDependsOnTheOrderOfCoordinatesIsNotGuessed() {
        String path =
                Run.of("knight tour 6 --start b6 --format path --coords xy").out();
        Run unsure = Run.withInput(path, "knight check - --start b6");
        assertThat(unsure.exit()).isEqualTo(2);
        assertThat(unsure.err()).contains("--coords rc", "--coords xy");
        assertThat(Run.withInput(path, "knight check - --start b6 --coords rc").exit())
                .isEqualTo(1);
        assertThat(Run.withInput(path, "knight check -").exit()).isZero();
    }

    @Test
    void aFaultIsDrawn() {
        assertThat(Run.withInput("1 3 2 4", "queens check - --coords chess").out())
                .endsWith("""
                -:1: The queens on c3 and b2 share the / diagonal.
                   a  b  c  d
                4  Q  .  .  .
                3  .  .  A  .
                2  .  X  .  .
                1  .  .  .  Q
                """);
        assertThat(Run.withInput("a2 c3 d1 c1", "knight check -").out()).endsWith("""
                    a   b   c   d
                3   .   .   2   .
                2   1   .   .   .
                1   .   . [ 4][ 3]
                """);
    }

    @Test
    void aFolderGivesARowForEachFileAndTheHighestCode() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "2 4 1 3\n1 2 3 4\n");
        Files.write(folder.resolve("b.bin"), new byte[9]);
        Files.writeString(Files.createDirectory(folder.resolve("c")).resolve("d.txt"), "2 4 1 3\n");
        Files.writeString(folder.resolve(".hidden"), "");
        Run run = Run.of("queens check --format json " + folder);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.lines()).hasSize(3);
        assertThat(run.lines().get(0))
                .contains(
                        "\"ok\":false,\"valid\":1,\"invalid\":1,\"duplicate\":0,\"faults\":[{\"reason\":\"attack\"",
                        "\"line\":2,\"squares\":[[0,0],[1,1]]}]");
        assertThat(run.lines().get(1)).contains("\"ok\":false", "\"reason\":\"unreadable\"");
        assertThat(run.lines().get(2)).contains("d.txt\",\"ok\":true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+a", "-a", "@a"})
    void aNameThatLooksLikeAFormulaStaysTextInCsv(String name) {
        assertThat(Run.of("queens check --format csv -- " + name).out())
                .startsWith("\uFEFF\"file\",")
                .contains("\r\n\"'" + name + "\",\"false\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "csv"})
    void controlCharactersNeverGetOut(String format) {
        Run run =
                Run.withInput("2 4 1 3\n2 4 \033]0\007\u009b 3\n", "queens check - no\033[2J\u009b --format " + format);
        assertThat(run.out() + run.err()).contains("U+001B").doesNotContain("\033", "\007", "\u009b");
    }

    @Test
    void aCheckGivesUpAtItsTimeout() {
        assertThat(Run.withInput("2 4 1 3", "queens check - --timeout 1", Run.fastClock())
                        .exit())
                .isEqualTo(3);
    }

    private static void readsBack(String writer, String checker, String options) {
        Run written = Run.of(writer + options);
        assertThat(written.exit()).as(writer + options + written.err()).isZero();
        Run checked = Run.withInput(written.out(), checker + options);
        assertThat(checked.exit())
                .as(writer + options + "\n" + checked.out() + checked.err())
                .isZero();
    }
}
