package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                               | Examples:
            queens                           | Commands:
            tui                              | boardwalk queens play
            quens                            | Did you mean queens?
            knight tuor                      | Did you mean tour?
            queens list --limt 3             | Did you mean --limit?
            queens list 8 9                  | "9" is one too many
            queens list --limit              | --limit needs a value
            queens list --limit 1 --limit 2  | only once
            queens list --offset -1          | from 0 up
            queens list 65                   | from 1 to 64
            queens list @pom.xml             | not "@pom.xml"
            queens count 28                  | from 1 to 27
            queens count 4294967304          | from 1 to 27
            queens play 3                    | from 4 to 26
            queens play -8                   | from 4 to 26
            queens play --format grid        | text, json
            queens list --timeout NaN        | above 0
            queens list --coords polar       | xy, index, rc, chess
            queens list --lang fr            | en, zh
            queens list 0 --lang=zh          | 须在 1 到 64 之间
            knight tour 0x5                  | SIZE: "0x5" is no size
            knight tour --start 8,0          | row, column, from 0
            knight tour --seed x             | --seed takes a whole number
            knight tour 1001 --strategy plain | 1,000,000
            """)
    void badUsageSaysWhatIsAllowed(String command, String message) {
        Run run = Run.of(command);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }

    @Test
    void theLogGoesToStderrAndOnlyWhenAskedFor() {
        Run verbose = Run.of("queens list 4 --verbose");

        assertThat(verbose.err()).contains("DEBUG");
        assertThat(Run.of("queens list 4")).isEqualTo(new Run(0, verbose.out(), ""));
    }

    @Test
    void helpGoesToStdoutInEitherLanguage() {
        assertThat(Run.of("queens list --help").out()).contains("--offset", "Skip the first");
        assertThat(Run.of("--help --lang zh queens list").out()).contains("跳过前 K 个解");
    }
}
