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
        Run run = Run.withInput("9 6 1 4\n", "knight check - --blocked 1,1");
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
