package dev.boardwalk.adapter.files.read.regions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.files.read.board.BoardFileReader;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.regions.RegionBoard;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionFileReaderTest {
    private static final RegionBoard BOARD = RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "CDDD"));

    private static UserFile file(String text) {
        return new UserFile.Piped("f", new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static List<RegionFile.Entry> read(String text) {
        return new BoardFileReader().readRegions(file(text)).entries();
    }

    private static String refusal(Runnable reading) {
        try {
            reading.run();
            throw new AssertionError("It was read");
        } catch (BadInputException e) {
            return new Messages(Language.EN).say(e.explanation());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AABB\nCCBB\nCCDB\nCDDD",
                "\uFEFFA A B B\r\nC C B B\r\nC C D B\r\nC D D D\r\n",
                "aaAA\nbbAA\nbbBA\nbBBB",
                "0011\n2211\n2231\n2333",
                "10,10,11,11\n12,12,11,11\n12,12,13,11\n12,13,13,13",
                "1.0;1.0;2.0;2.0\n3;3;2;2\n3;3;4;2\n3;4;4;4",
                "🟥🟥⬜\uFE0F⬜\n🟦🟦⬜⬜\n🟦🟦🟩⬜\n🟦🟩🟩🟩",
                "🟥 🟥 ⬜ ⬜\n🟦 🟦 ⬜ ⬜\n🟦 🟦 🟩 ⬜\n🟦 🟩 🟩 🟩",
                "ＡＡＢＢ\nＣＣＢＢ\nＣＣＤＢ\nＣＤＤＤ",
                "红，红，蓝，蓝\n绿，绿，蓝，蓝\n绿，绿，黄，蓝\n绿，黄，黄，黄",
                "Level 12 (easy)\nAABB\nCCBB\nCCDB\nCDDD\n\n.Q..\n...Q\nQ...\n..Q.",
                "Quiz\nAABB\nCCBB\nCCDB\nCDDD",
                "AABB\n\nCCBB\n\nCCDB\n\nCDDD",
                "AABB\n  \nCCBB\nCCDB\nCDDD",
                "1,1,2,2\n3,3,2,2\n,,,\n3,3,4,2\n3,4,4,4\n,,,",
                ",0,1,2,3\n0,A,A,B,B\n1,C,C,B,B\n2,C,C,D,B\n3,C,D,D,D",
                "row,a,b,c,d\n4,A,A,B,B\n3,C,C,B,B\n2,C,C,D,B\n1,C,D,D,D",
                "| a | b | c | d |\n|---|---|---|---|\n| A | A | B | B |\n| C | C | B | B |\n| C | C | D | B |\n| C | D | D | D |",
                "4r-a2b2c2b2c2dbcd3\n A [A] B  B\n C  C  B [B]\n[C] C  D  B\n C  D [D] D",
                "4r-a2b2c2b2c2dbcd3",
                "light blue,light blue,red,red\n\"sea green\",sea green,red,red\nsea green,sea green,off_white,red\nsea green,off_white,off_white,off_white",
                "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",7,7,2,2\n\"2\",3,3,2,2\n\"3\",3,3,4,2\n\"4\",3,4,4,4",
                "{\"solution\":[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]],\"colors\":[\"AABB\",\"CCBB\",\"CCDB\",\"CDDD\"]}",
                "7\tsomebody\tAABB/CCBB/CCDB/CDDD",
                "[\"AABB\", \"CCBB\", \"CCDB\", \"CDDD\"]",
                "[[\"AABB\", \"CCBB\", \"CCDB\", \"CDDD\"]]",
                "[[0,0,1,1],[2,2,1,1],[2,2,3,1],[2,3,3,3]]",
                "[['red','red','blue','blue'],['gold','gold','blue','blue'],['gold','gold','pink','blue'],['gold','pink','pink','pink'],]",
                "[0,0,1,1]\n[2,2,1,1]\n[2,2,3,1]\n[2,3,3,3]",
                "{\"size\":4,\"queens\":[[0,1],[1,3],[2,0],[3,2]],\"colors\":[\"AABB\",\"CCBB\",\"CCDB\",\"CDDD\"]}",
                "Try this: https://puzz.link/p?starbattle/4/4/1/970o98"
            })
    void everyWayOfWritingTheBoardGivesTheSameOne(String text) {
        assertThat(read(text)).containsExactly(new RegionFile.Intact(BOARD));
    }

    @Test
    void anAddressMayStandInPlaceOfAFile() {
        RegionFile found =
                new BoardFileReader().readRegions(new UserFile.OnDisk("https://puzz.link/p?starbattle/4/4/1/970o98"));

        assertThat(found.entries().get(0).board()).isEqualTo(BOARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AABB~CCB~CCDB~CDDD                              | f, line 2: row 2 has 3 squares, but the other rows have 4
            AAB~CCBB~CCDB~CDDD                              | f, line 1: row 1 has 3 squares
            AABB~CCBB~CCDB~CDDDD                            | f, line 4: row 4 has 5 squares
            AABB~CCBB~CCDB~CD?D                             | f, line 4: "?" names no region
            AABB~CCBB~CCDB                                  | 3 rows and 4 columns
            AABB~AABB~CCBB~CCDB~CDDD                        | 5 rows and 4 columns
            AABB~CCBB~CCCB~CCCC                             | needs 4 regions, but this one has 3
            AaBB~CCBB~CCDB~CDDD                             | Capital and small letters are different
            AABBBBBC~AABDDBCC                               | 2 rows and 8 columns
            AABB~CCBB~CCDB~CDD👑                             | The rarest is "👑"
            AAB~CCB~CCB                                     | from 4 to 26, not 3
            [[0,0,1,1],[2,2,1],[2,2,3,1],[2,3,3,3]]         | row 2 has 3 squares
            [[0,0,1,1],[2,2                                 | JSON is damaged
            https://puzz.link/p?starbattle/4/4/2/970o98     | 2 stars
            https://puzz.link/p?starbattle/4/4/1/970o       | not the whole address
            https://puzz.link/p?sudoku/4/4/1g2              | not the whole address
            https://puzz.link/p?starbattle/999/999/1/0      | from 4 to 26
            Dear diary                                      | no region board found
            """)
    void whatIsNoBoardIsRefusedWithTheCause(String text, String cause) {
        assertThat(refusal(() -> read(text.replace('~', '\n')).get(0).board())).contains(cause);
    }

    @Test
    void aDamagedBoardLeavesTheOthersReadable() {
        List<RegionFile.Entry> entries =
                read("AABB\nCCBB\nCCDB\nCDDD\n\nAABB\nCCB\nCCDB\nCDDD\n\nAAAA\nBBBB\nCCCC\nDDDD");

        assertThat(entries).map(entry -> entry instanceof RegionFile.Intact).containsExactly(true, false, true);
        assertThat(refusal(entries.get(1)::board)).contains("line 7");
    }

    @Test
    void eitherKindOfPuzzleIsToldFromTheOther() {
        BoardFileReader reader = new BoardFileReader();
        QueensProblem queens = new QueensProblem(4, List.of(new Square(0, 1)), List.of());

        assertThat(reader.readEither(file("AABB\nCCBB\nCCDB\nCDDD"))).isEqualTo(BOARD);
        assertThat(reader.readEither(file(".Q..\n....\n....\n...."))).isEqualTo(queens);
        assertThat(refusal(() -> reader.readEither(file("AABB\nCCB\nCCDB\nCDDD"))))
                .contains("row 2 has 3 squares");
    }
}
