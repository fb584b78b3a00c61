package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeFileTest {
    @Test
    void aBoardThatNeededAChoiceIsShownOnStderr() {
        assertThat(Run.withInput("My board\n N..\n....\n....\n", "knight count --board -")
                        .err())
                .isEqualTo("The board was read as 3x4, with 11 squares.\n#N..\n....\n....\n");
    }

    @Test
    void aPlainBoardIsNot() {
        assertThat(Run.withInput("....\n....\n....\n", "knight count --board -"))
                .isEqualTo(new Run(0, "16\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {",,,\n0,0,0,0\n0,0,0,0\n0,0,0,0\n", "title\n0.00,\n0.00,\n0.00,\n"})
    void anEmptyRowOfCellsOrARowLikeANumberIsNotMisreadInSilence(String file) {
        assertThat(Run.withInput(file, "knight count --board -").err()).startsWith("The board was read as 3x4");
    }
}
