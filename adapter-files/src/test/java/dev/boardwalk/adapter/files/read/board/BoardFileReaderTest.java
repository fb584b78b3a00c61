package dev.boardwalk.adapter.files.read.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that a board is read alike in every form and encoding, and that a damaged one is refused. In the table of
 * cases, {@code ~} stands for a line break.
 */
class BoardFileReaderTest {
    private static final QueensProblem BOARD =
            new QueensProblem(4, List.of(new Square(0, 1)), List.of(new Square(2, 2)));

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".Q..\n....\n..x.\n....",
                "_ Q _ _\n_ _ _ _\n_ _ x _\n_ _ _ _",
                " _ _ _ _\n|_|Q|_|_|\n|_|_|_|_|\n|_|_|x|_|\n|_|_|_|_|",
                "____\nmy board\n____\n.Q..\n....\n..x.\n....\n____",
                "n = 4\n.Q..\n....\n..x.\n....",
                "棋盘：\r\n\r\n． Ｑ ． ．\r\n. . . .  \r\n. . # .\r\n. . . .\r\n完\r\n",
                "*** my board ***\n+-+-+\n|.|q|.|.|\n|.|.|.|.|\n|.|.|*|.|\n|.|.|.|.|\n+-+-+",
                "language ESSENCE' 1.0\n$ a remark\nletting n = 4\nletting init = [[0,1]]\nletting blocks = [\n[3,3],\n]"
            })
    void everyFormInEveryEncodingGivesTheSameBoard(String text) {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(BOARD);
        assertThat(read(text.getBytes(Charset.forName("GBK")))).isEqualTo(BOARD);
        for (Charset marked : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThat(read(("\uFEFF" + text).getBytes(marked))).isEqualTo(BOARD);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"___\n_Q_\n___", "______\n_ _ _\n_ Q _\n_ _ _", "|_|_|_|\n+-+-+-+\n|_|Q|_|\n+-+-+-+\n|_|_|_|"})
    void theFirstRowMayBeAllUnderscores(String text) {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(new QueensProblem(3, List.of(new Square(1, 1)), List.of()));
    }

    @Test
    void theQueensOfAFenPositionAreGiven() {
        assertThat(read("Q7/8/8/8/8/8/8/6q1 w - - 0 1".getBytes(UTF_8)))
                .isEqualTo(new QueensProblem(8, List.of(new Square(0, 0), new Square(7, 6)), List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ....~..o.~....~....          | b.txt, line 2: "o" is no square
        .o..~....~....~....          | b.txt, line 1: "o" is no square
        ....~...~....~....           | b.txt, line 2: this row has 3 squares
        ....~....~....               | must be square
        ....~....~....~....~....     | b.txt, line 5
        K7/8/8/8/8/8/8/8             | "k" is no queen
        Q8/8/8/8/8/8/8/8             | has 9 squares
        letting n = 4~letting blocks = [[0,1]] | b.txt, line 2: [0,1] is off the board
        letting n = 4~letting init = [[0,1]    | ends in the middle
        letting n = 99999999999      | N from 1 to 64
        ____~_Q__~____~____~____     | b.txt, line 5
        ,Q,,~,,,~,,,~,,,             | b.txt, line 1: " " is no square
        n = 4~numdiags = 2~diags = [[0,1]]     | b.txt, line 2: numdiags is 2, but diags lists 1
        n = 4~numdiags = 1           | numdiags is 1, but diags lists 0
        n = 4~diags = [[7,1]]        | b.txt, line 2: [7,1] is no diagonal
        n = 4~diags = [[-1,0]]       | [-1,0] is no diagonal
        n = 4~diags = [[3,2]]        | [3,2] is no diagonal
        n = 4~diags = []~n = 5       | b.txt, line 3: a second board
        numdiags = 0~diags = []      | is missing
        hello                        | no board was found
        """)
    void damageIsRefusedWithItsLine(String lines, String expectedMessage) {
        assertThatThrownBy(() -> read(lines.replace('~', '\n').getBytes(UTF_8)))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(new Messages(Language.EN).say(refusal.explanation()))
                                .contains(expectedMessage));
    }

    private static QueensProblem read(byte[] bytes) {
        return new BoardFileReader()
                .readQueens(new UserFile.Piped("b.txt", new ByteArrayInputStream(bytes)), Limit.CONSTRAINED_COUNT);
    }
}
