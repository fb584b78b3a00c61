package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class SavingScreenTest {
    private final MemoryStores storage = new MemoryStores();

    private VirtualUser start() {
        return TestUi.start(ui -> ui.stores = storage);
    }

    @Test
    void aGameIsOfferedOnTheNextStartAndForgottenOnceItIsOver() {
        try (VirtualUser user = start()) {
            user.types("4\n2 1\n4 2\n!").sees("Score: 35");
        }
        try (VirtualUser user = start()) {
            user.sees("Go on with your game", "Queens game, 4x4, with 35 points");
            user.types("\n1 3\n3 4\n").sees("You won! Final score: 55", "new best score");
        }
        try (VirtualUser user = start()) {
            assertThat(user.sees("Best scores").frame()).doesNotContain("Go on");
            user.opens("scores").sees("55  won   2026-01-02    4x4  Queens game");
        }
    }

    @Test
    void aGameThatEndsInOneCopyLeavesTheOthersGameSaved() {
        try (VirtualUser one = start();
                VirtualUser other = start()) {
            other.types("\n").sees("Queen 1");
            one.types("\n1 1\n5 2\n").sees("Score: 40");
            other.types("2 1\n1 1\nn").sees("You lost");
        }
        assertThat(storage.games().load(note -> {}))
                .extracting(saved -> saved.score().points())
                .containsExactly(40L);
    }

    @Test
    void crossesAreFreeAndAHintIsPaidForOnceEvenAfterARestart() {
        MemoryStores stores = new MemoryStores();
        try (VirtualUser user = TestUi.start(ui -> ui.stores = stores)) {
            user.types("\nx")
                    .sees("[ × ]", "Score: 20")
                    .types("!!hint\nx")
                    .types("?")
                    .sees("This page");
        }
        try (VirtualUser user = TestUi.start(ui -> ui.stores = stores)) {
            user.types("\n").sees("×", "Score: 15").types("!").sees("Hint:", "Score: 15");
            user.types("\n!").sees("Score: 20", "hints 2").types("u!").sees("Hint:", "undone 1, hints 2");
        }
    }

    @Test
    void aSettingShowsAtOnceAndPersists() {
        try (VirtualUser user = start()) {
            user.opens("settings").types("l").sees("light").types("jh").sees("主题", "浅色");
        }
        try (VirtualUser user = start()) {
            user.sees("皇后游戏");
        }
        assertThat(storage.settings().load(note -> {}).theme()).isEqualTo(Settings.Theme.LIGHT);
    }

    @Test
    void aFailingDiskIsToldOnceAndPlayGoesOn() {
        SavedGameStore full = new SavedGameStore() {
            @Override
            public List<Match> load(Consumer<Message> notes) {
                return List.of();
            }

            @Override
            public boolean update(UnaryOperator<List<Match>> change, Consumer<Message> notes) {
                notes.accept(Message.of("store.unwritable", "games.json", "disk full"));
                return false;
            }
        };
        try (VirtualUser user =
                TestUi.start(ui -> ui.stores = new MemoryStores(full, storage.scores(), storage.settings()))) {
            user.types("\n1 1\n").sees("cannot be saved: disk full");
            assertThat(user.types("5 2\n\033\n").sees("Score: 40", "Boardwalk").frame())
                    .doesNotContain("disk full");
        }
    }
}
