package dev.boardwalk.adapter.files.read.regions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.files.read.board.BoardFileReader;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.regions.RegionBoard;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionFileReaderTest {
    private static final RegionBoard BOARD = RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "CDDD"));

    private static UserFile file(String text) {
        return new UserFile.Piped("f", new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static List<PuzzleFile.Entry> read(String text) {
        return new BoardFileReader().readPuzzles(file(text)).first(Integer.MAX_VALUE);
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
                "AABB|CCBB|CCDB|CDDD",
                "AABB CCBB CCDB CDDD",
                "0,1,2,3\n0,0,1,1\n2,2,1,1\n2,2,3,1\n2,3,3,3",
                "Source: https://example.org/puzzles?page=daily/2024\nAABB\nCCBB\nCCDB\nCDDD",
                "{tags:['easy','hard']}\n['AABB','CCBB','CCDB','CDDD']",
                "AABBCCBBCCDBCDDD",
                "```json\n{a:[[0,0],[0,1]],b:[[0,2],[0,3],[1,2],[1,3],[2,3]],c:[[1,0],[1,1],[2,0],[2,1],[3,0]],d:[[2,2],[3,1],[3,2],[3,3]]}\n```",
                "Board: 1,1,2,2,3,3,2,2,3,3,4,2,3,4,4,4",
                "4 4 1\nAABB\nCCBB\nCCDB\nCDDD",
                "2026 12 3\nAABB\nCCBB\nCCDB\nCDDD\nDone",
                "┌─┬─┬─┬─┐\n│A│A│B│B│\n├─┼─┼─┼─┤\n│C│C│B│B│\n├─┼─┼─┼─┤\n│C│C│D│B│\n├─┼─┼─┼─┤\n│C│D│D│D│\n└─┴─┴─┴─┘",
                "[A][A][B][B]\n[C][C][B][B]\n[C][C][D][B]\n[C][D][D][D]",
                "{a:{b:[{t:'x',k:[0,0,1,1]},{t:'x',k:[2,2,1,1]},{t:'x',k:[2,2,3,1]},{t:'x',k:[2,3,3,3]}]},regions:4}",
                "{cells:[0,0,1,1,2,2,1,1,2,2,3,1,2,3,3,3]}",
                "{numbers:[[0,0,1,1],[2,2,1,1],[2,2,3,1],[2,3,3,3]],letters:'AABBCCBBCCDBCDDD'}",
                "{a:[[0,0],[0,1]],b:[[0,2],[0,3],[1,2],[1,3],[2,3]],c:[[1,0],[1,1],[2,0],[2,1],[3,0]],d:[[2,2],[3,1],[3,2],[3,3]]}",
                "[{n:7,at:[{x:1,y:1},{x:2,y:1}]},{n:8,at:[{x:3,y:1},{x:4,y:1},{x:3,y:2},{x:4,y:2},{x:4,y:3}]},"
                        + "{n:9,at:[{x:1,y:2},{x:2,y:2},{x:1,y:3},{x:2,y:3},{x:1,y:4}]},{n:6,at:[{x:3,y:3},{x:2,y:4},{x:3,y:4},{x:4,y:4}]}]",
                "<html><body><h1>Level 3</h1><pre>AABB\nCCBB\nCCDB\nCDDD</pre>",
                "https://puzz.link/p?type=player&starbattle_play/v:/4/4/1/970o98&fbclid=x",
                "Try this: https://puzz.link/p?starbattle/4/4/1/970o98"
            })
    void everyWayOfWritingTheBoardGivesTheSameOne(String text) {
        assertThat(read(text)).map(entry -> entry.intact().board()).containsExactly(BOARD);
    }

    @Test
    void anAddressMayStandInPlaceOfAFile() {
        PuzzleFile found =
                new BoardFileReader().readPuzzles(new UserFile.OnDisk("https://puzz.link/p?starbattle/4/4/1/970o98"));

        assertThat(found.first(1).get(0).intact().board()).isEqualTo(BOARD);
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
            https://puzz.link/p?starbattle/4/4/4/970o98 | from 1 to 3 stars
            https://puzz.link/p?starbattle/4/4/1/970o       | not the whole address
            https://puzz.link/p?sudoku/4/4/1g2              | not the whole address
            https://puzz.link/p?starbattle/999/999/1/0      | from 4 to 26
            AABB~CCBB~CCDB~CDDD~CDDD                      | 5 rows and 4 columns
            AAAABC~DDDDBC~DEDDBC~EEDCCC~EEEFCC~EEFFGG~FFFFFG | 7 rows and 6 columns
            AAAAA~BBBBB~CCCCC~DDDDD                       | 4 rows and 5 columns
            5 5 1~AABB~CCBB~CCDB~CDDD                     | the header says 5 rows and 5 columns
            4 4 4~AABB~CCBB~CCDB~CDDD                     | from 1 to 3 stars
            A#BB~CCB#~#CDB~CD#D                           | looks like an answer
            [[0,0,1,1],[2,2,1,1],[2,null,3,1],[2,3,3,3]]  | row 3 and column 2
            {g:[[0,0,1,1],[2,2,1,1],[2,2,3,1]]}           | 3 rows and 4 columns
            AAAAABAAAABBACABBBCCDDBBEEFFBBEEEFF           | row 6 has 5 squares
            Dear diary                                      | no region board found
            """)
    void whatIsNoBoardIsRefusedWithTheCause(String text, String cause) {
        assertThat(refusal(() -> read(text.replace('~', '\n')).get(0).intact().board()))
                .contains(cause);
    }

    @Test
    void aDamagedBoardLeavesTheOthersReadable() {
        List<PuzzleFile.Entry> entries =
                read("AABB\nCCBB\nCCDB\nCDDD\n\nAABB\nCCB\nCCDB\nCDDD\n\nAAAA\nBBBB\nCCCC\nDDDD");

        assertThat(entries).map(entry -> entry instanceof PuzzleFile.Intact).containsExactly(true, false, true);
        assertThat(refusal(entries.get(1)::intact)).contains("line 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
    ``     > ``                 > ``
    ``     > ~                  > ``
    ``     > -----~             > ``
    Quiz~  > Quiz~              > ``
    #1~    > ~Level 2 (hard)~   > ~The end
    4 4 1~ > 4 4 1~             > ``
    """)
    void aDamagedBoardGetsItsOwnResultHoweverTheBoardsAreSeparated(String before, String between, String after) {
        String sound = "AABB~CCBB~CCDB~CDDD~";
        for (String damaged : List.of(
                "AABB~CCB~CCDB~CDDD~", "AABB~CCBB~CC?B~CDDD~", "AABB~CCBB~CCCB~CCCC~", "AABB~CCBB~CCDB~CDDDD~")) {
            String text = before + String.join(between, sound, damaged, sound) + after;

            assertThat(read(text.replace('~', '\n')))
                    .as(text)
                    .map(entry -> entry instanceof PuzzleFile.Intact intact
                            && intact.board().equals(BOARD))
                    .containsExactly(true, false, true);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AABB\nCCBB\nCCDB\nCDDD\n\nAAAABC\nDDDDB\nDEDDBC\nEEDCC\nEEEFCC\nEEFFF\n\nAABB\nCCBB\nCCDB\nCDDD",
                "AABBCCBBCCDBCDDD\nAABBCCBBCC\nAABBCCBBCCDBCDDD",
                "AABB\nCCBB\nCCDB\nCDDD\nPuzzle 2\nAABB\nPuzzle 3\nAABB\nCCBB\nCCDB\nCDDD",
                "[{g:['AABB','CCBB','CCDB','CDDD']},{g:null},{g:['AABB','CCBB','CCDB','CDDD']}]",
                "AABB|CCBB|CCDB|CDDD\nAABB|CCBB|CCD|CDDD\nAABB|CCBB|CCDB|CDDD",
                "4r-a2b2c2b2c2dbcd3 4r-a2b2, 4r-a2b2c2b2c2dbcd3",
                "AABBCCBBCCDBCDDD\nAABBCCBBCCDBCDD\nAABBCCBBCCDBCDDD",
                "AABB\nCCBB\nCCDB\nCDDD\n\nAABB\n\n4r-a2b2c2b2c2dbcd3",
                "AABB\nCCBB\nCCDB\nCDDD\n---\nAABB\nCCBB\nCCDB\n---\nAABB\nCCBB\nCCDB\nCDDD",
                "{a:['AABB','CCBB','CCDB','CDDD'],b:['AABB','CCBB','CCDB'],c:['AABB','CCBB','CCDB','CDDD']}",
                "[{g:['AABB','CCBB','CCDB','CDDD']},{g:['AAAA','AAAA','AAAA','BBBB']},{g:['AABB','CCBB','CCDB','CDDD']}]",
                "[['AABB','CCBB','CCDB','CDDD'],['AABB',null,'CCDB','CDDD'],['AABB','CCBB','CCDB','CDDD']]"
            })
    void noBoardIsDropped(String text) {
        assertThat(read(text)).map(entry -> entry instanceof PuzzleFile.Intact).containsExactly(true, false, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
    [                  > {col:%2$d,row:%1$d,hue:'c%3$d',seen:true},     > ]
    [                  > {at:{posX:%2$d,posY:%1$d},zone:%3$d},          > ]
            {level:9,squares:[ > [%1$d,%2$d,%3$d],                              > ]}
    [                  > {id:'%1$d-%2$d',zone:%3$d},                    > ]
    """)
    void aListOfSquaresIsFoundByItsShape(String before, String square, String after) {
        assertThat(read(before + eachSquare(square) + after)).containsExactly(new PuzzleFile.Intact(BOARD, false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div class='cell cell-color-%3$d' aria-label='row %1$d, column %2$d'><div></div></div>",
                "<button data-row=%1$d data-col=%2$d style='top: %1$d0px; background-color: rgb(%3$d, 9, 9)'></button>"
            })
    void aSavedPageIsReadByItsElements(String square) {
        assertThat(read("<!DOCTYPE html><h1>Queens</h1><div>" + eachSquare(square) + "<p>Undo</p></div>"))
                .containsExactly(new PuzzleFile.Intact(BOARD, false));
    }

    private static String eachSquare(String format) {
        return BOARD.dimensions()
                .squares()
                .map(square -> format.formatted(square.row(), square.col(), BOARD.regionOf(square)))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 4 2\nAABB\nCCB@\nCCDB\n#DDD",
                "\"4\",\"4\",\"2\",\nMy puzzle\n\nA,A,B,B\nC,C,B,#\nC,C,D,B\n#,D,D,D",
                "4r2-a2b2c2b_c2db_d3\nA A B B\nC C B #\nC C D B\n# D D D",
                "{stars:2,regions:['AABB','CCB#','CCDB','#DDD']}"
            })
    void aFileMayStateTheStarsAndBlockSquares(String text) {
        assertThat(read(text))
                .containsExactly(new PuzzleFile.Intact(
                        RegionBoard.ofRows(List.of("AABB", "CCB#", "CCDB", "#DDD"))
                                .withStars(2),
                        true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A× [A] B B\nC C B B*\nC C D B\nC D D D",
                "1 A× A♛ B B\n2 C C B B♛\n3 C C D B\n4 C D D D",
                "AABB\nCCBB\nCCDB\nCDDD\n\nxQ..\n...Q\n....\n....",
                "AABB\nCCBB\nCCDB\nCDDD\nx * . .\n. . . *\n. . . .\n. . . ."
            })
    void aPlayersMarksAreReadWithTheBoard(String text) {
        assertThat(read(text))
                .containsExactly(new PuzzleFile.Intact(
                        BOARD,
                        false,
                        new Marks(List.of(new Square(0, 1), new Square(1, 3)), List.of(new Square(0, 0)))));
    }

    @Test
    void eitherKindOfPuzzleIsToldFromTheOther() {
        BoardFileReader reader = new BoardFileReader();
        QueensProblem queens = new QueensProblem(4, List.of(new Square(0, 1)), List.of());

        assertThat(reader.readAnyPuzzles(file("AABB\nCCBB\nCCDB\nCDDD"))
                        .first(1)
                        .get(0)
                        .intact()
                        .board())
                .isEqualTo(BOARD);
        assertThat(reader.readAnyPuzzles(file(".Q..\n....\n....\n...."))
                        .first(1)
                        .get(0)
                        .intact()
                        .board())
                .isEqualTo(queens);
        assertThat(refusal(() -> reader.readAnyPuzzles(file("AABB\nCCB\nCCDB\nCDDD"))
                        .first(1)
                        .get(0)
                        .intact()
                        .board()))
                .contains("row 2 has 3 squares");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    ``                    | 4r-a2b2c2b2c2dbcd3~                       | ``
    ``                    | AABB~CCBB~CCDB~CDDD~~                     | ``
    [                     | [[0,0,1,1],[2,2,1,1],[2,2,3,1],[2,3,3,3]], | ]
    {"a":{"b":[           | {"n":4,"regions":["AABB","CCBB","CCDB","CDDD"]}, | ]}}
    ``           | AABB~CCBB~CCDB~CDDD~                             | ``
            {"regions":[ | ["AABB","CCBB","CCDB","CDDD"],                   | ],"x":[".Q..","...Q","Q...","..Q."]}
    """)
    void aFileThatIsReadInPartsLosesNoBoard(String before, String board, String after) {
        assertThat(read(before + board.replace('~', '\n').repeat(8000) + after))
                .map(entry -> entry.intact().board())
                .hasSize(8000)
                .containsOnly(BOARD);
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThat(refusal(() -> read("AB".repeat(60_000)))).contains("a line has more than");
    }

    @Test
    void theStarsAfterALongListHoldForAllItsBoards() {
        assertThat(read("{boards:[" + "['AABB','CCBB','CCDB','CDDD'],".repeat(6000) + "],stars:2}"))
                .hasSize(6000)
                .containsOnly(new PuzzleFile.Intact(BOARD.withStars(2), true));
    }

    @Test
    void theOtherArraysOfALargeObjectAreNoBoards() {
        String board = "[[0,0,1,1],[2,2,1,1],[2,2,3,1],[2,3,3,3]],";
        String solution = "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]],";
        assertThat(read("{solution:" + solution + "image:'" + "A".repeat(9_000_000) + "',grid:" + board + "}"))
                .containsExactly(new PuzzleFile.Intact(BOARD, false));
        assertThat(read("{solutions:[" + solution.repeat(5000) + "],boards:[" + board.repeat(5000) + "]}"))
                .hasSize(5000)
                .containsOnly(new PuzzleFile.Intact(BOARD, false));
    }
}
