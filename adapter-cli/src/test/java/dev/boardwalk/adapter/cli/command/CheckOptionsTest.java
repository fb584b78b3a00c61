package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.ArgumentCaptor;

class CheckOptionsTest {
    private static final QueensProblem SIX = QueensProblem.empty(6).withGiven(List.of(new Square(0, 1)));

    private final TestCli cli = new TestCli();

    CheckOptionsTest() {
        when(cli.boards.puzzle(StandardGames.QUEENS, "six"))
                .thenReturn(new Puzzle(StandardGames.QUEENS, SIX, Level.EASY));
        when(cli.boards.fromFile(any(), any())).thenReturn(SIX);
    }

    private CheckAnswers.QueensRequest queensRequest(String options) {
        cli.run("queens check a.txt " + options);
        ArgumentCaptor<CheckAnswers.QueensRequest> request = ArgumentCaptor.captor();
        verify(cli.checking).check(any(), request.capture(), any());
        return request.getValue();
    }

    @Test
    void queensCheckSendsHowToReadAndHowToMark() {
        CheckAnswers.QueensRequest request =
                queensRequest("--all --distinct --total --explain --queen @ --encoding gbk");

        assertThat(request.distinct()).isTrue();
        assertThat(request.rules()).isEqualTo(new MarkingRules(false, true));
        assertThat(request.options())
                .isEqualTo(new ReadOptions(
                        Optional.empty(), Optional.empty(), Optional.of("@"), Optional.of("GBK"), true));
    }

    @Test
    void knightCheckSendsHowToMark() {
        cli.run("knight check a.txt --last");

        ArgumentCaptor<CheckAnswers.TourRequest> request = ArgumentCaptor.captor();
        verify(cli.checking).check(any(), request.capture(), any());
        assertThat(request.getValue().rules()).isEqualTo(new MarkingRules(true, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--puzzle six", "--puzzle six --size 6", "--board b.txt", "--given b6 --size 6"})
    void aBoardComesFromAPuzzleAFileOrSquares(String options) {
        assertThat(queensRequest(options).board()).contains(SIX);
    }

    @Test
    void squaresWithoutASizeAreOnEightByEight() {
        assertThat(queensRequest("--blocked a1").board().map(QueensProblem::size))
                .contains(8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            queens check a --encoding klingon            | --encoding takes the name of an encoding
            knight check a --encoding ?                  | --encoding takes the name of an encoding
            queens check a --queen=\u3000 --all           | --queen takes a symbol that is not blank
            queens check a --last --all                  | --last cannot be used with --all
            queens check a --distinct                    | --distinct needs --all
            queens check a --all --distinct --given a1   | --distinct cannot be used with --given
            queens check a --all --distinct --puzzle six | --distinct cannot be used with --puzzle
            queens check a --puzzle six --blocked a1     | --puzzle cannot be used with --given
            queens check a --puzzle six --size 8         | N is 8, but the puzzle is for 6
            queens check a --board b.txt --size 8        | the board in the file has 6 rows
            queens check - --board -                     | cannot both come from stdin
            """)
    void badOptionsAreRefusedBeforeAnyFileIsRead(String line, String words) {
        TestCli.Result result = cli.run(line);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(words);
        verifyNoInteractions(cli.checking);
    }
}
