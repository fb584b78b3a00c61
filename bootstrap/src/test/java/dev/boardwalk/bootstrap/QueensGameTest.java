package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueensGameTest {
    @ParameterizedTest
    @CsvSource({
        "1 1/5 2/8 3/6 4/3 5/7 6/2 7/4 8, won, 100, 0, 0",
        "1 1/2 2/n, lost, 30, 0, 1",
        "1 1/2 2/Y/1/5 2/8 3/6 4/3 5/7 6/2 7/4 8, won, 85, 0, 0",
        "1 1/2 3/3 3/y/0/9/2/quit, quit, 0, 2, 0",
        "0 9/abc/1 1/1 1, quit, 30, 3, 0",
        "1 1/2 2, lost, 30, 0, 1"
    })
    void theClassicGamesGiveTheirScores(String moves, String result, int score, int refusals, int exit) {
        Run text = Run.withInput(moves.replace('/', '\n'), "queens play");
        Run json = Run.withInput(moves.replace("/", "\r\n"), "--format json queens play --lang zh");

        assertThat(text.lastLine()).contains(result).endsWith(": " + score);
        assertThat(text.out() + text.err()).doesNotContain("\033", "\007");
        assertThat(json.lastLine())
                .isEqualTo("{\"event\":\"end\",\"result\":\"" + result + "\",\"score\":" + score + "}");
        assertThat(json.lines())
                .filteredOn(line -> line.contains("refused"))
                .hasSize(refusals)
                .allMatch(line -> line.matches("\\p{ASCII}+"));
        assertThat(List.of(text.exit(), json.exit())).containsOnly(exit);
    }

    @Test
    void aTerminalIsClearedForEachChangeAndRingsForEachMistake() {
        Run run = Run.on(Streams.Kind.TERMINAL, "1 1\nabc\n2 2\nmaybe\nn\n", "queens play");

        assertThat(run.out().split("\033\\[2J", -1)).hasSize(1 + 3);
        assertThat(run.err().chars().filter(character -> character == 7)).hasSize(3);
    }

    @Test
    void aDeadEndIsNoted() {
        assertThat(Run.withInput("1 1\n4 2\n2 3\n", "queens play 4").out()).containsOnlyOnce("No safe square is left");
    }

    @Test
    void aWholeGameIsPlayedFullScreenWithTheTerminalReplaced() {
        DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(80, 24)) {
            @Override
            public synchronized void flush() {
                String status = IntStream.range(0, 80)
                        .mapToObj(x -> getCharacter(x, 22).getCharacterString())
                        .collect(Collectors.joining());
                if (status.contains("You won! Final score: 85")) {
                    addInput(new KeyStroke('q', false, false));
                    addInput(new KeyStroke('q', false, false));
                }
            }
        };
        for (char key : "/1 1/2 2/Y1/5 2/8 3/6 4/3 5/7 6/2 7/4 8/".toCharArray()) {
            terminal.addInput(key == '/' ? new KeyStroke(KeyType.Enter) : new KeyStroke(key, false, false));
        }

        CompletableFuture<Run> run = CompletableFuture.supplyAsync(() -> Run.on(
                Streams.Kind.TERMINAL,
                "",
                "--verbose",
                binder -> binder.bind(TerminalSource.class).toInstance(() -> terminal)));

        assertThat(run).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(new Run(0, "", ""));
    }
}
