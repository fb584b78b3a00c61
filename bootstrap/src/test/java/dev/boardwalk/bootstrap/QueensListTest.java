package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueensListTest {
    @Test
    void the92SolutionsComeOutInTheClassicForm() {
        assertThat(Run.of("queens list").lines())
                .hasSize(92)
                .startsWith("No.1    1 5 8 6 3 7 2 4", "No.2    1 6 8 3 7 4 2 5")
                .endsWith("No.92   8 4 1 3 6 2 7 5");
    }

    @Test
    void aLongNumberStillHasItsSpace() {
        assertThat(Run.of("queens list 12 --offset 9998 --limit 2").lines())
                .allMatch(line -> line.matches("No\\.(9999|10000) \\d.*"))
                .hasSize(2);
    }

    @Test
    void eachFormatWritesTheSameSolution() {
        String second = "queens list 4 --offset 1 --format ";

        assertThat(Run.of(second + "plain").out()).isEqualTo("3 1 4 2\n");
        assertThat(Run.of(second + "plain --coords index").out()).isEqualTo("2 0 3 1\n");
        assertThat(Run.of(second + "json --coords chess").out())
                .isEqualTo("{\"n\":4,\"number\":2,\"queens\":[2,0,3,1]}\n");
        assertThat(Run.of(second + "board").out()).isEqualTo("No.2\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens list 3", "queens list --offset 92"})
    void nothingToListIsANo(String command) {
        Run run = Run.of(command);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("solution");
    }
}
