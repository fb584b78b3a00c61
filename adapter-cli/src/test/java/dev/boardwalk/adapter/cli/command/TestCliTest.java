package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestCliTest {
    @Test
    void everyCommandOfTheProductIsBuiltOnMocks() {
        List<Class<?>> commands = new ArrayList<>();
        for (CommandGroup group : CommandGroup.standard()) {
            commands.addAll(group.members().isEmpty() ? List.of(group.head()) : group.members());
        }

        assertThat(new TestCli().commandClasses()).containsExactlyInAnyOrderElementsOf(commands);
    }
}
