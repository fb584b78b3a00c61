package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Module;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.files.store.ScoreFile;
import dev.boardwalk.adapter.files.store.StoreFolder;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.testing.StandardGames;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoresTest {
    private static final String WIN = "b4\nd3\na2\nc1\n";

    @TempDir
    Path home;

    @Test
    void onlyGamesAtATerminalCountAndOnlyTheBestIsKept() {
        Run.withInput(WIN, "queens play 4", atHome());
        assertThat(home).isEmptyDirectory();
        assertThat(play("hint\n" + WIN).err()).contains("new best");
        assertThat(play(WIN).err()).contains("new best");
        assertThat(play("hint\n" + WIN).err()).doesNotContain("new best");
        assertThat(Run.of("scores", atHome()).lines()).containsExactly("   60  won   1970-01-01    4x4  Queens game");
        assertThat(Run.of("scores --format json", atHome()).lines())
                .containsExactly(
                        "{\"game\":\"queens\",\"rows\":4,\"cols\":4,\"score\":60,\"result\":\"won\",\"date\":\"1970-01-01\"}");
    }

    @Test
    void aWinBeatsAnyLossAndQuittingIsNoResult() {
        play("b4\nquit\n");
        assertThat(Run.of("scores", atHome())).extracting(Run::exit, Run::out).containsExactly(0, "");
        play("b4\nd3\na2\nb1\nn\n");
        assertThat(Run.of("scores", atHome()).out()).contains("50  lost");
        play("hint\nhint\nhint\n" + WIN);
        assertThat(Run.of("scores", atHome()).out()).contains("45  won").doesNotContain("lost");
    }

    private Run play(String moves) {
        return Run.on(Streams.Kind.TERMINAL, moves, "queens play 4", atHome());
    }

    private Module atHome() {
        return binder -> {
            binder.bind(ScoreStore.class)
                    .toInstance(new ScoreFile(new StoreFolder(home), StandardGames.CATALOG.kinds()));
            binder.bind(Clock.class).toInstance(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
        };
    }
}
