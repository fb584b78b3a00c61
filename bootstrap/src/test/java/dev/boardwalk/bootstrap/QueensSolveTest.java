package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class QueensSolveTest {
    @Test
    void aSeedRepeatsItsSolutionAndAnotherGivesAnother() {
        assertThat(Run.of("queens solve 100 --seed 1"))
                .isEqualTo(Run.of("queens solve 100 --seed 1"))
                .isNotEqualTo(Run.of("queens solve 100 --seed 2"));
    }

    @Test
    void aBoardComesFromAFileAndFromOptionsTogether() {
        assertThat(Run.withInput("....\n....\n....\n....\n", "queens solve --board - --blocked b4")
                        .out())
                .isEqualTo("3 1 4 2\n");
        assertThat(Run.of("queens solve 4 --given b4 --format json").lines())
                .containsExactly("{\"n\":4,\"result\":\"found\",\"queens\":[1,3,0,2]}");
    }

    @Test
    void impossibleComesWithItsReason() {
        Run run = Run.of("queens solve --given a8 --given c6 --coords chess --format json");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).startsWith("{\"n\":8,\"result\":\"impossible\",\"reason\":\"givens-attack\"");
        assertThat(run.err()).contains("a8 and c6 share the \\ diagonal");
    }

    @Test
    void theDistinctListHasTwelveWithTheirFamilies() {
        List<String> lines = Run.of("queens list --distinct").lines();
        assertThat(lines).hasSize(12).first().isEqualTo("No.1    1 5 8 6 3 7 2 4 (8)");
        assertThat(lines).filteredOn(line -> line.endsWith("(4)")).hasSize(1);
        assertThat(Run.of("queens list 11 --distinct --format json").lines())
                .hasSize(341)
                .allMatch(line -> line.contains("\"family\":"));
    }
}
