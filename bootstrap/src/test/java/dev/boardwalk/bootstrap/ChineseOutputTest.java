package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChineseOutputTest {
    private static final String ID = "4r-a2b2c2b2c2dbcd3";

    private static final List<String> COMMANDS = List.of(
            "queens play 4",
            "queens list 4",
            "queens count 6",
            "queens solve 3",
            "queens solve --puzzle 6-zj- --explain",
            "queens solve 8 --strategy hill-climbing --seed 1",
            "queens trace 4",
            "queens trace 4 --format svg",
            "queens trace 5 --strategy fewest-first",
            "queens trace 5 --strategy annealing --seed 1",
            "queens trace 8 --strategy genetic --max-steps 2 --seed 1 --format svg",
            "queens compare 5 --runs 3 --seed 1",
            "queens compare 5 --runs 3 --seed 1 --format svg",
            "queens compare 4..5 --runs 3 --seed 1 --format svg",
            "queens puzzle 5 --seed 1 --answers",
            "queens check - --all --explain",
            "regions play --puzzle " + ID,
            "regions puzzle 5 --seed 1 --answers --format svg",
            "regions solve --explain --puzzle " + ID,
            "regions count --puzzle " + ID,
            "regions check - --puzzle " + ID,
            "knight play 3x4 --start 0,0",
            "knight tour 4",
            "knight tour 5 --start a1 --strategy static",
            "knight list 3x4 --limit 1",
            "knight count 5",
            "knight trace 3x4 --start a1",
            "knight trace 3x4 --start a1 --format svg",
            "knight compare 5",
            "knight compare 5 --format svg",
            "knight check -",
            "scores",
            "scores --puzzles",
            "tui");

    /** Markup, IDs, options and the words that a player types are the same in every language. */
    private static final Pattern NOT_PROSE = Pattern.compile(
            "<[^>]*>|\\dr?-[\\w-]*|--[a-z-]+(?: [a-z]+)?|\\b(?:undo|hint|quit|Boardwalk)\\b|boardwalk(?: [a-z]+)*|(?:queens|knight) play|\\btui");

    static List<String> commands() {
        return COMMANDS;
    }

    @Test
    void everyCommandIsTried() {
        assertThat(AllCommands.specs())
                .map(AllCommands::words)
                .allMatch(words -> COMMANDS.stream().anyMatch(command -> command.startsWith(words)));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void nothingThatAPersonReadsIsInEnglish(String command) {
        Run run = Run.withInput(
                command.contains("play") ? "1 1\nhint\n9 9\n2 2\nn\n" : "1 2 3 4\n2 4 1 3\n", command + " --lang zh");
        String prose = NOT_PROSE.matcher(run.out() + run.err()).replaceAll(" ");

        assertThat(run.exit()).as(run.err()).isNotEqualTo(4);
        assertThat(Pattern.compile("[A-Za-z][a-z]{2,}")
                        .matcher(prose)
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .isEmpty();
    }
}
