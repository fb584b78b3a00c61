package dev.boardwalk.bootstrap.toy;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Module;
import com.google.inject.TypeLiteral;
import com.google.inject.util.Modules;
import dev.boardwalk.adapter.cli.command.CommandEntry;
import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.trace.QueensStrategy;
import dev.boardwalk.bootstrap.Plugins;
import dev.boardwalk.bootstrap.Run;
import dev.boardwalk.bootstrap.WiringGaps;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game and a search that the product does not know are added through Guice alone, and run in both front ends. */
class PluginTest {
    private static final Module TOYS = Modules.combine(
            using(DescentPlugins.addTo(RooksPlugins.addTo(Plugins.standard()))),
            binder -> binder.bind(new TypeLiteral<List<CommandEntry>>() {})
                    .toInstance(Stream.concat(
                                    CommandEntry.standard(StandardGames.TYPES).stream(),
                                    Stream.of(RooksPlugins.COMMAND))
                            .toList()));

    @TempDir
    Path home;

    private static Module using(Plugins plugins) {
        return binder -> binder.bind(Plugins.class).toInstance(plugins);
    }

    private VirtualUser openTheUi() {
        return new VirtualUser(terminals -> {
            Run run = Run.inHome(
                    Streams.Kind.TERMINAL,
                    home,
                    "",
                    "tui",
                    TOYS,
                    binder -> binder.bind(TerminalSource.class).toInstance(terminals));
            assertThat(run.err()).isEmpty();
            return run.exit() == ExitCode.INTERRUPTED.number();
        });
    }

    @Test
    void aNewGameIsPlayedOnTheCommandLineWithItsOwnRefusalsHintsAndPrompts() {
        Run run = Run.withInput("1 1\n1 2\nhint\n2 3\nundo\n2 2\n3 3\n", "rooks --format json", TOYS);

        assertThat(run.lines()).containsExactly("""
                        {"event":"placed","score":30,"square":[0,0],"stuck":false}
                        {"event":"refused","score":30,"reason":"line-taken","message":"That line has a rook."}
                        {"event":"hint","score":25,"square":[1,1],"reason":"free-lines","message":"Its lines are free."}
                        {"event":"placed","score":35,"square":[2,1],"stuck":false}
                        {"event":"undone","score":10,"steps":1}
                        {"event":"placed","score":20,"square":[1,1],"stuck":false}
                        {"event":"placed","score":30,"square":[2,2],"stuck":false}
                        {"event":"end","result":"won","score":30}
                        """.split("\n", 0));
        assertThat(run.err()).contains("Rook 3?");
        assertThat(Run.withInput("2 1\n", "rooks", TOYS).out()).contains("1  .  1  .");
    }

    @Test
    void aNewGameIsPlayedSavedResumedAndScoredFullScreen() {
        try (VirtualUser user = openTheUi()) {
            user.types("3k").sees("A toy.").types("\n").sees("One rook on each line.", "Rook 1?");
            user.types("1 1\n1 2\n")
                    .sees("That line has a rook.", "rooks 1", "▄")
                    .hears(1);
        }
        try (VirtualUser user = openTheUi()) {
            user.sees("Rooks, 3x3, with 30 points").types("\n!").sees("Its lines are free.");
            user.types("\n3 3\n").sees("You won! Final score: 45").types("n").sees("rooks 0");
        }

        assertThat(Run.inHome(Streams.Kind.PIPE, home, "", "scores --format json", TOYS)
                        .out())
                .contains("\"game\":\"rooks\"", "\"score\":45");
    }

    @Test
    void aLocalSearchIsTracedOnTheCommandLine() {
        assertThat(Run.of("queens trace 4 --strategy descent --format json", TOYS)
                        .lines())
                .startsWith("{\"step\":1,\"action\":\"move\",\"square\":[1,3],\"depth\":4,\"from\":[1,0]}")
                .last()
                .asString()
                .contains("\"action\":\"found\"");
        assertThat(Run.of("queens trace 4 --strategy descent --limit 1", TOYS).lines())
                .containsExactly("     1   4  move       This leaves 3.");
        assertThat(Run.of("queens compare 4 --strategy descent --runs 1 --format json", TOYS)
                        .out())
                .contains("\"strategy\":\"descent\",\"runs\":1,\"solved\":1");
    }

    @Test
    void aStrategysOwnParameterBecomesAnOption() {
        assertThat(Run.of("queens solve 4 --strategy descent --patience 9", TOYS)
                        .exit())
                .isZero();
        assertThat(Run.of("queens solve 4 --strategy descent --patience 1", TOYS)
                        .exit())
                .isEqualTo(3);
        assertThat(Run.of("queens solve 4 --strategy descent --patience 10", TOYS)
                        .err())
                .contains("--patience", "9");
    }

    @Test
    void aLocalSearchIsWatchedForwardsAndBackFullScreen() {
        try (VirtualUser user = openTheUi()) {
            user.types("4").opens("watch-queens").sees("Strategy: backtracking");
            user.types("S").sees("Strategy: descent", "Each step makes the best move.");
            user.types("l").sees("pairs 3", "from (1,2)");
            user.types("n").sees("No attack is left.", "found 1");
            user.types("h").sees("This leaves 0.", "found 0");
        }
    }

    @Test
    void theTestOfTheWiringFindsAClassThatWasNotRegistered() {
        assertThat(WiringGaps.in(TOYS)).isEmpty();
        assertThat(WiringGaps.in(using(Plugins.standard()
                        .with(GameRules.class, RooksPlugins.RooksRules.class)
                        .with(QueensStrategy.class, DescentPlugins.DescentStrategy.class))))
                .containsExactly(
                        "GameFormat of RooksBoard",
                        "GamePrinter of RooksBoard",
                        "GameDisplay of RooksBoard",
                        "SearchDisplay of Position");
    }
}
