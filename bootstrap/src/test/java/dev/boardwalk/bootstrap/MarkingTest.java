package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the commands of {@code marking/expected.tsv}, whose files each show one way to reach a wrong verdict. */
class MarkingTest {
    private static final String ANSWERS = "src/test/resources/answers/";
    private static final String FOLDER = "src/test/resources/marking/";

    @ParameterizedTest
    @CsvFileSource(files = FOLDER + "expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachFileGetsItsVerdict(String file, String command, int exit, Integer valid) {
        Run run = Run.of(command + " " + FOLDER + file + " --format json");
        assertThat(run.exit()).isEqualTo(exit);
        if (valid != null) {
            assertThat(run.out()).containsPattern("\"(valid|count)\":\"?" + valid + "\\b");
        }
    }

    /** Each of these files has a trap for a reader. A damaged one may be wrong or unsure, but must not pass. */
    @ParameterizedTest
    @CsvFileSource(files = ANSWERS + "expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void noTrapGivesAFalseVerdict(String file, String command, String exit) {
        assertThat(Integer.toString(Run.of(command + " " + ANSWERS + file).exit()))
                .matches(exit.equals("not 0") ? "[12]" : exit);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Total solutions: 2 Time: 3 ms          | 0
            Total solutions on a 4 by 4 board: 2   | 0
            Number of solutions for 4 queens: 2    | 0
            ans=2                                  | 2
            For a side of 4 there are 2 solutions  | 2
            ans=3                                  | 1
            """)
    void aRightTotalIsNeverCalledWrong(String line, int exit) {
        assertThat(Run.withInput("2 4 1 3\n3 1 4 2\n" + line, "queens check - --all --total")
                        .exit())
                .isEqualTo(exit);
    }

    @Test
    void anUnsureFileShowsTheLineInDoubtAndWhatWouldSettleIt() {
        Run run = Run.of("queens check --size 6 --format json " + ANSWERS + "example-then-wrong.txt");
        Run text = Run.withInput("2 4 1 3\nSolution 2: [I@1b6d3586\n", "queens check -");
        assertThat(text.exit()).isEqualTo(2);
        assertThat(text.err()).contains("2: Solution 2: [I@1b6d3586", "--last");
        assertThat(run.out()).contains("\"cause\":\"unsure\"");
    }

    @Test
    void explainShowsTheLayoutWithAnExample() {
        Run run = Run.withInput("Results\nNo.1 2 4 1 3\nNo.2 3 1 4 2\n", "queens check - --explain");
        assertThat(run.out() + run.err()).contains("Layout: a column for each row, from 1, as in: No.1 2 4 1 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            queens check --all | half-drawn-sideways.txt | 2 missing
            queens check --all | wrong-total.txt         | wrong-total.txt:5:
            queens check       | working-first.txt       | give --last
            queens check       | program.c               | source code
            """)
    void theReportSaysWhy(String command, String file, String words) {
        Run run = Run.of(command + " " + FOLDER + file);
        assertThat(run.out() + run.err()).contains(words);
    }

    @Test
    void aDamagedTourIsWrongEvenIfItIsTooSmallForTheBlockedSquares() {
        Run run = Run.withInput("9 6 1 4\n2 3 8 7\n5 10 11 11\n", "knight check - --blocked 4,4");
        assertThat(run.out()).contains("WRONG");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aLineThatCannotBeDecodedIsNamedUntilTheEncodingIsGiven(@TempDir Path folder) throws IOException {
        String text = "2 4 1 3\n".repeat(9000) + "１ ２ ３ ４\n";
        Path file = Files.write(folder.resolve("late.txt"), text.getBytes(Charset.forName("GBK")));

        Run guessed = Run.of("queens check " + file);
        assertThat(guessed.err()).contains("line 9001", "--encoding");
        assertThat(guessed.exit()).isEqualTo(2);

        Run named = Run.of("queens check --encoding GBK " + file);
        assertThat(named.out()).contains("1 invalid", ":9001:");
        assertThat(named.exit()).isEqualTo(1);
    }
}
