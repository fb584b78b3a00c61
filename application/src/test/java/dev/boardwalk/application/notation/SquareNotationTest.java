package dev.boardwalk.application.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SquareNotationTest {
    private static final SquareNotation QUEENS = SquareNotation.forQueens(8, Optional.empty());

    @ParameterizedTest
    @ValueSource(
            strings = {"3,5", "3 5", " (3, 5) ", "[3,5]", "３，５", "（３　５）", "3、5", "3\t5\r", "\uFEFF3 5", "c4", "C4", "Ｃ４"
            })
    void everySpellingNamesTheSameSquare(String text) {
        assertThat(QUEENS.parse(text)).isEqualTo(new Square(4, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "35", "abc", "3 5 7", "3,,5", "3.5", "c", "5c"})
    void otherTextIsNoSquare(String text) {
        assertThat(QUEENS.read(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"0 9", "-1 3", "i1", "a9", "a0", "4294967297 1", "1 99999999999999999999999", "a4294967297"})
    void numbersBeyondTheBoardNeverWrapOntoIt(String text) {
        assertThat(QUEENS.whyNotASquare(text).code()).isEqualTo("off-board");
        assertThatThrownBy(() -> QUEENS.parse(text)).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @EnumSource(Coords.class)
    void whatIsWrittenReadsBack(Coords coords) {
        Dimensions board = new Dimensions(3, 800);
        SquareNotation notation = SquareNotation.forKnight(board, Optional.of(coords));
        for (int index = 0; index < board.area(); index++) {
            assertThat(notation.parse(notation.name(board.squareAt(index)))).isEqualTo(board.squareAt(index));
        }
    }

    @Test
    void underChessNamesTwoNumbersKeepThePuzzlesOwnConvention() {
        Optional<Coords> chess = Optional.of(Coords.CHESS);

        assertThat(SquareNotation.forQueens(8, chess).parse("1 2")).isEqualTo(new Square(1, 0));
        assertThat(SquareNotation.forKnight(Dimensions.square(8), chess).parse("1 2"))
                .isEqualTo(new Square(1, 2));
    }
}
