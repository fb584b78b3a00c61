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
            `. Q x . . .~. . . Q x .~x . . . . Q~Q x . . . .~. . Q x . .~. . . x Q .` => 1 valid
            `. a b . . .~. . . a b .~b . . . . a~a b . . . .~. . a b . .~. . . b a .` => unsure@1
            `nr | x1 | x2 | x3 | x4 | calls~1 | 2 | 4 | 1 | 3 | 26~2 | 3 | 1 | 4 | 2 | 12` => 2 valid
            `2 4 6 1 3 5 171~3 6 2 5 1 4 90` => unsure@1
            `[~ [~  0, 1,~  0, 0~ ],~ [0, 0, 0, 1],~ [1, 0, 0, 0],~ [0, 0, 1, 0]~]` => 1 valid
            `1 1 1 1~1 3 1 1~1 4 1 3~2 4 1 3` => unsure@4
            `14200` => unsure@1
            `0~1~0~0~0~0~0~1~1~0~0~0~0~0~1~0` => unsure@1
            `.Q..~...Q~Q...~..Q.~(0,1) (1,3) (2,0) (3,3)` => unsure@5
            `[1, 3, 0, 2]~. . . .~. . . .~. . . .~. . . .` => unsure@4
            `Solution: 2 4 1 3~Solution:` => unsure@2
            `Solution 1:~Solution 2:~.Q..~...Q~Q...~..Q.` => unsure@1
            `. . . .~. Q . .~. . . Q~Q . . .~. . Q .` => unsure@1
            `[1, 3, 0, 2]~[]` => unsure@2
            `2 4 1 3~3 1 Segmentation fault (core dumped)` => unsure@2
            `1. 4 Queens~2. 8 Queens~2 4 1 3~4 queens, 0 conflicts` => 1 valid
            `Solution 1: 2 4 1 3~Solution 1: valid` => 1 valid
            `10:22:01 INFO Starting~10:22:01 INFO 2 4 1 3` => 1 valid
            `张三 20211345~1 5 8 6 3 7 2 4~No duplicate solutions.` => 1 valid
            `0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0`                            => 1 valid
            `at(1,2) at(2,4) at(3,1) at(4,3)`                            => 1 valid
            `at(1,2) at(2,4) at(3,1) at(4,2)`                            => 0 valid, attack@1
            `Dame 1 in Spalte 2~Dame 2 in Spalte 4~Dame 3 in Spalte 1~Dame 4 in Spalte 3` => 1 valid
            `Dame 1 in Spalte 2~Dame 2 in Spalte 4~Dame 3 in Spalte 1~Dame 4 in Spalte 2` => 0 valid, attack@4
            `[2, 4, 1, 3]~[None, None, None, None]`                      => 1 valid, not-a-number@2
            `[2, 4, 1, 3]~[?, ?, ?, ?]`                                  => 1 valid, not-a-number@2
            `number,row1,row2,row3,row4~1.0,2.0,4.0,1.0,3.0` => 1 valid
            `Row 1;Row 2;Row 3;Row 4~-;-;-;-~2E+00;4;1;3` => 1 valid
            `2.0,4.0,1.0,3.0`                                            => 1 valid
            `2-4-1-3`                                                    => 1 valid
            `2,4,1,3~3,1,4-2`                                            => 1 valid, not-a-number@2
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
            `110 107 102 105~101 104 111 108~112 109 106 103` => 1 valid
            `| 1 | 4 | 7 | 10 |~|   | 9 | 2 | 5 |~| 3 | 6 | 11 | 8 |~~| 1 | 4 | 7 | 10 |~| 12 | 9 | 2 | 5 |~| 3 | 6 | 11 | 8 |` => 1 valid
            `Tour 1:~1 4 0 0~0 0 2 5~3 6 0 0~~Tour 2:~1 4 7 10~12 9 2 5~3 6 11 8` => unsure@2
            `1 4 7 10~12 9 2 5~3 6 11 8~~1 4 7` => unsure@5
            `1 4 7 10~12 9 2 5~3 6 11 8~12 1432 0` => 1 valid
            `1 4 7 10~12 9 2 5~3 6 11 8~0,0 0,1 0,2 0,3 1,0 1,1 1,2 1,3 2,0 2,1 2,2 2,3` => unsure@4
            `x = y = 1 4 7 10~12 9 2 5~3 6 11 8` => 1 valid
            `1 4 7 10~12 9 2 5~3 6 11 8~~50~~1 4 7 10~12 9 2 5~3 6 11 8~~73~~1 4 7 10~12 9 2 5~3 6 11 8~~90~~1 4 7 10~12 9 2 5~3 6 11 8~~99~~1 4 7 10~12 9 2 5~3 6 11 8` => 5 valid
            `Na3 Nc2 Na1 Nb3 Nd2 Nb1 Nc3 Nd1 Nb2 Nd3 Nc1 Na2` => 1 valid
            `Tour 1: a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2~Tour 2: None` => unsure@2
            `a2, c1, d3, b2, d1, c3, b1, d2, b3, a1, c2, a3` => 1 valid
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
