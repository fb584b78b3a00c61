package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.verifyNoInteractions;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private final TestCli cli = new TestCli();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            queens play 3                        | from 4 to 26
            queens list 65                       | from 1 to 64
            queens list --limit 0                | --limit takes a whole number from 1
            queens list --distinct --given a1    | --distinct cannot be used with
            queens count 28                      | from 1 to 27
            queens count 9..4                    | write 4..9
            queens count 4..9 --checkpoint saved | --checkpoint cannot be used with A..B
            queens count --threads 0             | from 1 to 1,024
            queens solve 4 --given e1            | off the 4x4 board
            queens solve 6 --format fen          | takes a board of 8x8
            queens trace --blocked nowhere       | is not a square
            queens puzzle --level brutal         | --level takes one of
            queens check a.txt --as moves        | --as takes one of
            knight play 2x9                      | sides from 3 to 26
            knight tour 5 --end 5,0              | off the 5x5 board
            knight tour --timeout 0              | seconds above 0
            knight count --start a1 --closed     | --start cannot be used with --closed
            knight trace 1001                    | up to 1,000,000 squares
            knight check a.txt --start nowhere   | is not a square
            scores --format svg                  | --format takes one of
            tui --colour                         | There is no option
            """)
    void badInputIsExplainedAndNeverReachesAPort(String line, String explanation) {
        TestCli.Result result = cli.run(line);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("boardwalk: ").contains(explanation);
        verifyNoInteractions(
                cli.solving,
                cli.touring,
                cli.counting,
                cli.tracing,
                cli.generator,
                cli.checking,
                cli.boards,
                cli.playing,
                cli.playing,
                cli.scores,
                cli.fullScreen);
    }
}
