package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.testing.StandardGames;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestCliTest {
    @Test
    void everyCommandOfTheProductIsBuiltOnMocks() {
        List<Class<?>> commands = CommandEntry.standard(StandardGames.TYPES).stream()
                .<Class<?>>map(CommandEntry::command)
                .distinct()
                .toList();

        assertThat(new TestCli().commandClasses()).containsExactlyInAnyOrderElementsOf(commands);
    }
}
