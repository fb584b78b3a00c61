package dev.boardwalk.adapter.files.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that answers are found by the structure of their files, and that a mistake in each layout is still a fault. In
 * the tables, {@code ~} stands for a line break and {@code attack@3} for a fault on line 3.
 */
class LayoutsTest {
    private static byte[] file(String lines) {
        return lines.replace('~', '\n').getBytes(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            `% @ % %~% % % @~@ % % %~% % @ %`                            => 1 valid
            `% @ % %~% % % @~@ % % %~% @ % %`                            => 0 valid, attack@4
            `no yes no no~no no no yes~yes no no no~no no yes no`        => 1 valid
            `0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0`                            => 1 valid
            `at(1,2) at(2,4) at(3,1) at(4,3)`                            => 1 valid
            `at(1,2) at(2,4) at(3,1) at(4,2)`                            => 0 valid, attack@1
            `Dame 1 in Spalte 2~Dame 2 in Spalte 4~Dame 3 in Spalte 1~Dame 4 in Spalte 3` => 1 valid
            `Dame 1 in Spalte 2~Dame 2 in Spalte 4~Dame 3 in Spalte 1~Dame 4 in Spalte 2` => 0 valid, attack@4
            `[2, 4, 1, 3]~[None, None, None, None]`                      => 1 valid, not-a-number@2
            `[2, 4, 1, 3]~[?, ?, ?, ?]`                                  => 1 valid, not-a-number@2
            `number,row1,row2,row3,row4~1.0,2.0,4.0,1.0,3.0` => 1 valid
            `2.0,4.0,1.0,3.0`                                            => 1 valid
            `2-4-1-3`                                                    => 1 valid
            `2,4,1,3~3,1,4-2`                                            => 1 valid, off-board@2
            `{"run": {"n": 8}, "solutions": [[1, 3, 0, 2]]}`             => 1 valid
            `2 4 1 3~..Q.~Q...~...Q~.Q..`                                => 1 valid
            `2 4 1 3~.Q..~...Q~Q...~..Q.~3 1 4 2~Q...~.Q..~..Q.~...Q`    => 2 valid, forms-differ@7
            `row3,number,row1,row4,row2~1,1,2,3,4~4,2,3,2,1`             => 2 valid
            `row3,number,row1,row4,row2~4,1,2,3,1`                       => 0 valid, attack@2
            `number,row1,row2,row3,row4,note~1,2,4,1,3,"4, or 5"~2,3,1,4,2,` => 2 valid
            `number,row1,row2,row3,row4,note~1,2,4,1,3,"one~two"~2,3,1,4,2,` => 2 valid
            `number,row1,row2,row3,row4,note~1,2,4,1,3,"open~2,1,2,3,4,` => 1 valid, attack@3
            `number;row1;row2;row3;row4~序号;一;二;三;四~1;2;4;1;3`      => 1 valid
            `number,row1,row2,row3,row4~,1,2,3,4~1,2,4,1,3`              => 1 valid
            `number,row1,row2,row3,row4~1,2,4,1,3~2,None,None,None,None` => 1 valid, not-a-number@3
            `number,row1,row2,row3,row4~1,2,4,1,3~2,3,1,4,2,5~3,2,4,1,3` => 2 valid, queen-count@3
            """)
    void queensAreReadByStructure(String lines, String expected) {
        assertThat(InMemoryChecker.summary(InMemoryChecker.queens(file(lines), false)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            `10 7 2 5~1 4 11 8~12 9 6 3~1 2 3 4`                         => 1 valid
            `10 7 2 5~1 4 11 8~12 9 6 3~1 0`                             => 1 valid
            `10 7 2 5 1~1 4 11 8 2~12 9 6 3 3`                           => 1 valid
            `1 2 3 4~10 7 2 5~1 4 11 8~12 9 6 3~1 2 3 4`                 => 1 valid
            `a 10 7 2 5~b 1 4 11 8~c 12 9 6 3`                           => 1 valid
            `a 10 7 2 5~b 1 4 11 8~c 12 9 6 6`                           => 0 valid, step-twice@3
            `b2->d3~d3->c1~a1->b3`                                       => 0 valid, broken-chain@3
            """)
    void toursAreReadByStructure(String lines, String expected) {
        assertThat(InMemoryChecker.summary(InMemoryChecker.tours(file(lines)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            `step,row,col`      => `%1$d.0,%2$d.0,%3$d.0`
            `col,note,row,step` => `%3$d,move 7,%2$d,%1$d`
            `Zugfolge`          => `Im Zug %1$d geht es nach Reihe %2$d und Linie %3$d`
            """)
    void aTourMayHaveAnyTemplateForItsSteps(String header, String template) {
        int[] steps = {4, 2, 11, 5, 3, 10, 1, 7, 9, 0, 6, 8};
        String lines = IntStream.range(0, steps.length)
                .mapToObj(step -> template.formatted(step + 1, steps[step] / 4, steps[step] % 4))
                .collect(Collectors.joining("~", header + "~", ""));
        assertThat(InMemoryChecker.summary(InMemoryChecker.tours(file(lines)))).isEqualTo("1 valid");
    }
}
