package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.cli.io.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** No command's {@code --output} may replace a file that it reads or keeps. */
class OutputOverInputTest {
    private static final String CONTENT = "the only copy";

    @TempDir
    Path folder;

    /** Every command with every argument that names a file. The file's name is to follow. */
    static Stream<String> readers() {
        return AllCommands.specs().stream()
                .flatMap(command -> command.args().stream()
                        .filter(argument -> argument.paramLabel().equals("FILE") && !argument.inherited())
                        .map(argument -> withOperands(command)
                                + (argument instanceof OptionSpec option ? " " + option.longestName() : "")));
    }

    static Stream<String> commands() {
        return AllCommands.specs().stream().map(OutputOverInputTest::withOperands);
    }

    private static String withOperands(CommandSpec command) {
        return AllCommands.words(command) + (command.name().equals("check") ? " -" : "");
    }

    @Test
    void theTableHasEveryKindOfInput() {
        assertThat(readers())
                .contains(
                        "queens check -",
                        "knight check - --board",
                        "queens count --checkpoint",
                        "regions solve --board");
    }

    @ParameterizedTest
    @MethodSource("readers")
    void anInputIsRefusedUnderEveryName(String command) throws IOException {
        Path input = Files.writeString(folder.resolve("input.txt"), CONTENT);
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), input.getFileName());
        Path hardLink = Files.createLink(folder.resolve("twin.txt"), input);
        Path viaFolder =
                Files.createSymbolicLink(folder.resolve("here"), folder).resolve("./input.txt");
        for (Path output : List.of(input, link, hardLink, viaFolder)) {
            assertRefused(Run.of(command + " " + input + " --output " + output));
        }
        assertRefused(Run.of("--output " + input + " " + command + " " + link));
        assertThat(input).hasContent(CONTENT);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void storedDataIsRefused(String command) throws IOException {
        Path scores = Files.writeString(folder.resolve("scores.json"), CONTENT);
        assertRefused(Run.inHome(Streams.Kind.PIPE, folder, "", command + " --output " + scores));
        assertThat(scores).hasContent(CONTENT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "games.json",
                "puzzles.json",
                "times.json",
                "settings.json",
                "boardwalk.log",
                "games.json.boardwalk-lock"
            })
    void storedDataThatDoesNotExistYetIsRefused(String name) {
        assertRefused(Run.inHome(Streams.Kind.PIPE, folder, "", "queens list --output " + folder.resolve(name)));
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"count", "./count", "count.boardwalk-lock"})
    void aCheckpointThatDoesNotExistYetIsRefused(String output) {
        assertRefused(
                Run.of("queens count --checkpoint " + folder.resolve("count") + " --output " + folder.resolve(output)));
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens check", "knight check --by-student"})
    void aFileInACheckedFolderIsRefused(String command) throws IOException {
        Path student = Files.createDirectories(folder.resolve("class/student"));
        Path inside = Files.writeString(student.resolve("answer.txt"), CONTENT);
        Path linked = Files.writeString(folder.resolve("linked.txt"), CONTENT);
        Files.createSymbolicLink(student.resolve("link.txt"), linked);
        for (Path output : List.of(inside, linked)) {
            assertRefused(Run.of(command + " " + folder.resolve("class") + " --output " + output));
            assertThat(output).hasContent(CONTENT);
        }
    }

    private static void assertRefused(Run run) {
        assertThat(run.err()).contains("--output", "would replace");
        assertThat(run.exit()).isEqualTo(2);
    }
}
