package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The packaged jar in tmux, which shows what a virtual terminal hides: encodings, modes and signals. */
@Execution(ExecutionMode.CONCURRENT)
class RealTerminalIT {
    private static final String MODES = "#{alternate_on}#{mouse_any_flag}#{cursor_flag}";

    @TempDir
    Path folder;

    /** Starts the UI, and has the shell report afterwards whether the terminal's settings are as they were. */
    private Tmux start(String environment, String arguments) throws IOException {
        // Under LC_ALL=C, Java could not open the jar in a clone with a Chinese name.
        Files.copy(Path.of(Tmux.JAR), folder.resolve("boardwalk.jar"));
        Files.writeString(
                folder.resolve("run"), """
                before=$(stty -g)
                %s sh -c 'echo $$ > pid; exec "$@"' - %s %s
                echo "exit $? $([ "$before" = "$(stty -g)" ] && echo restored)"
                """.formatted(environment, "'" + Tmux.JAVA + "' -jar boardwalk.jar", arguments));
        Tmux tmux = new Tmux(folder);
        try {
            return tmux.types("sh run\n").sees("Boardwalk");
        } catch (AssertionError neverStarted) {
            tmux.close();
            throw neverStarted;
        }
    }

    private static void assertRestored(Tmux tmux, int exit) {
        tmux.sees("exit " + exit + " restored");
        assertThat(tmux.tmux("display-message", "-p", MODES).strip()).isEqualTo("001");
    }

    @Test
    void aGameIsWonAndAnotherLost() throws IOException {
        try (Tmux tmux = start("", "")) {
            tmux.types("\n1 1\n5 2\n8 3\n6 4\n3 5\n7 6\n2 7\n4 8\n").sees("You won! Final score: 100", "♛");
            tmux.types("n1 1\n2 2\n")
                    .sees("The queen on (1,1) attacks")
                    .types("n")
                    .sees("You lost. Final score: 30");
            tmux.presses("Escape").sees("All queens solutions").types("q");
            assertRestored(tmux, 0);
        }
    }

    @Test
    void theMousePlacesAQueenAndResizingKeepsIt() throws IOException {
        try (Tmux tmux = start("", "")) {
            tmux.types("\n").sees("Queen 1").types("\033[<0;12;7M\033[<0;12;7m").sees("1. (2,2)");
            tmux.types("\033[<65;12;7M\n").sees("2. (2,3)");
            tmux.tmux("resize-window", "-x", "30", "-y", "8");
            tmux.sees("Make the window");
            tmux.tmux("resize-window", "-x", "160", "-y", "50");
            tmux.sees("1. (2,2)", "Esc back");
        }
    }

    @Test
    void ctrlCRestoresTheTerminal() throws IOException {
        try (Tmux tmux = start("LC_ALL=C", "--lang zh")) {
            assertRestored(tmux.sees("马踏棋盘", "|Q|").presses("C-c"), 130);
        }
    }

    @Test
    void sigtermRestoresTheTerminal() throws IOException {
        try (Tmux tmux = start("", "")) {
            ProcessHandle.of(Long.parseLong(
                            Files.readString(folder.resolve("pid")).strip()))
                    .orElseThrow()
                    .destroy();
            assertRestored(tmux, 143);
        }
    }

    @Test
    void ctrlZGivesTheShellBackAndFgTheGame() throws IOException {
        try (Tmux tmux = start("", "")) {
            tmux.types("\n3 3\n").sees("Score: 30").presses("C-z").sees("Stopped");
            assertThat(tmux.tmux("display-message", "-p", MODES).strip()).isEqualTo("001");
            tmux.types("fg\n")
                    .sees("Score: 30")
                    .types("1 2\n")
                    .sees("Score: 40")
                    .presses("C-c");
            assertRestored(tmux, 130);
        }
    }

    @Test
    void aGameSurvivesCtrlCAndItsScoreIsKept() throws IOException {
        try (Tmux tmux = start("", "")) {
            tmux.types("3x4j\n1,0\n0 2\n2 3\n1 1\n").sees("Score: 50");
            tmux.types("!").sees("Score: 45").presses("C-c").sees("exit 130");
            tmux.types("clear; sh run\n").sees("Knight's game, 3x4, with 45 points");
            tmux.types("\n0 3\n2 2\n0 1\n1 3\n2 1\n0 0\n1 2\n2 0\n")
                    .sees("You won! Final score: 125")
                    .types("qq")
                    .sees("exit 0");
            tmux.types(Tmux.BOARDWALK + " scores\n").sees("125  won", "3x4  Knight's game");
        }
    }

    @Test
    void theSearchesAreWatchedAndRaced() throws IOException {
        try (Tmux tmux = start("", "")) {
            tmux.types("jjjjj\nn")
                    .sees("Every row has a queen", "row+col")
                    .presses("Left")
                    .sees("found 0");
            tmux.types("qjjj\n\nn").sees("pushes: 1,260,474", "Finished second").presses("C-c");
            assertRestored(tmux, 130);
        }
    }

    @Test
    void aPuzzleOpensByItsIdWithoutColourOrUnicode() throws IOException {
        try (Tmux tmux = start("NO_COLOR=1", "tui --ascii --puzzle 8-ro-ckpmc")) {
            tmux.sees("( Q )", "#####").types("!!\t").sees("Queens 3/8");
            assertThat(tmux.tmux("capture-pane", "-p", "-e"))
                    .matches("\\p{ASCII}+")
                    .doesNotContainPattern("\\[[34][0-8]");
        }
    }

    @Test
    void aRegionPuzzleFromAFileTakesADragAndSurvivesCtrlC() throws IOException {
        Files.writeString(folder.resolve("board.txt"), "AABB\nCCBB\nCCDB\nCDDD\n");
        try (Tmux tmux = start("", "tui --board board.txt")) {
            assertThat(tmux.sees("Queens 0/4")
                            .tmux("display-message", "-p", "#{mouse_button_flag}")
                            .strip())
                    .isEqualTo("1");
            tmux.types("\033[<0;8;6M\033[<32;32;6M\033[<0;32;6m")
                    .sees("[  ×  ]")
                    .presses("C-c");
            assertRestored(tmux, 130);
        }
        assertThat(folder.resolve("puzzles.json")).content().contains("\"crosses\":[[0,0],[0,1],[0,2],[0,3]]");
    }

    @Test
    void aLineGameEditsItsLinesAndWrapsAtWords() {
        try (Tmux tmux = new Tmux(folder)) {
            tmux.tmux("resize-window", "-x", "35", "-y", "24");
            tmux.types(Tmux.BOARDWALK + " queens play; echo \"exit $?\"\n").sees("Queen 1 of 8");
            tmux.types(" 1").presses("Left").presses("Left").types("1\n").sees("Score: 30", "Queen 2 of 8");
            tmux.presses("Up").types("\n").sees("already");
            // These are the left arrows of someone who types before the prompt is there.
            tmux.types(" 3\033[D\033[D3\n").sees("The queen on (1,1) attacks (3,3)\nalong", "(Y/N)");
            tmux.presses("C-z")
                    .sees("Stopped")
                    .types("clear; fg; echo \"exit $?\"\n")
                    .sees("(Y/N)");
            tmux.types("y\n").sees("How many steps?");
            tmux.presses("C-c").sees("exit 130");
        }
    }

    @Test
    void withoutAControllingTerminalTheCauseIsNamed() {
        try (Tmux tmux = new Tmux(folder)) {
            tmux.types("setsid -w " + Tmux.BOARDWALK + " tui; echo \"exit $?\"\n")
                    .sees("needs a controlling terminal", "exit 4");
        }
    }

    @Test
    void withoutATerminalTheUiIsRefused() {
        try (Tmux tmux = new Tmux(folder)) {
            tmux.types(Tmux.BOARDWALK + " tui < /dev/null; echo \"exit $?\"\n").sees("needs a terminal", "exit 2");
        }
    }
}
