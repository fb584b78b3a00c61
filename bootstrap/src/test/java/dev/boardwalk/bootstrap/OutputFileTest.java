package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.cli.io.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFileTest {
    @TempDir
    Path folder;

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "queens list 5, a.csv, --format csv",
        "queens list 5, A.SVG, --format svg",
        "knight count 5, a.json, --format json",
        "queens trace 4, a.dot, --format dot",
        "queens trace 4 --lang zh, a.txt, ''",
        "queens list --format fen, a.csv, ''"
    })
    void theFileHoldsWhatAPipeWouldInTheFormatOfItsEnding(String command, String name, String format)
            throws IOException {
        Path file = folder.resolve(name);
        assertThat(Run.on(Streams.Kind.TERMINAL, "", command + " --quiet --output " + file))
                .isEqualTo(new Run(0, "", ""));
        assertThat(Files.readString(file))
                .isNotEmpty()
                .isEqualTo(Run.of(command + " " + format).out());
        assertThat(names()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource({
        "queens list 24 --timeout 0.2, 3",
        "queens solve 3, 1",
        "queens list 3 --format csv, 1",
        "queens list 3 --format svg, 1",
        "knight list 4 --format csv, 1",
        "knight list 4 --format svg, 1",
        "queens count 99, 2",
        "tui, 2",
        "scores, 0",
        "queens check misspelt --format csv, 2",
        "queens check misspelt --format csv --by-student, 2",
        "knight check misspelt also-misspelt --format json, 2"
    })
    void aCommandWithoutAWholeResultLeavesTheFileAsItWas(String command, int exit) throws IOException {
        Path file = Files.writeString(folder.resolve("kept.txt"), "old");
        assertThat(Run.of(command + " --output " + file).exit()).isEqualTo(exit);
        assertThat(file).hasContent("old");
        assertThat(names()).containsExactly("kept.txt");
    }

    @Test
    void marksAreWrittenEvenIfAnAnswerIsWrongAndAreNotThemselvesChecked() throws IOException {
        Files.writeString(folder.resolve("wrong.txt"), "1 2 3 4\n");
        Files.writeString(folder.resolve("Desktop.ini"), "[.ShellClassInfo]\n");
        Path marks = folder.resolve("marks.csv");
        assertThat(Run.of("queens check " + folder + " --output " + marks).exit())
                .isEqualTo(1);
        assertThat(Files.readAllLines(marks)).hasSize(2).last().asString().contains("wrong.txt");
    }

    @Test
    void aFileThatCannotBeMadeIsRefusedBeforeAnyWork() {
        for (Path file : List.of(folder, folder.resolve("missing/a.txt"))) {
            Run run = Run.of("queens count 27 --output " + file);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains(file.toString());
        }
    }

    @Test
    void aFullDiskIsReportedAndADashIsStdout() {
        Run full = Run.of("queens list --output /dev/full");
        assertThat(full.exit()).isEqualTo(4);
        assertThat(full.err()).contains("could not be written");
        assertThat(Run.of("queens count 8 --output -").out()).isEqualTo("92\n");
    }

    @Test
    void aCheckpointBehindALinkKeepsItsPermissionsAndLeavesNoLock() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("count"));
        String command = "queens count 22 --timeout 0.1 --checkpoint " + link;
        assertThat(Run.of(command).exit()).isEqualTo(3);
        Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
        Files.setPosixFilePermissions(folder.resolve("count"), ownerOnly);

        assertThat(Run.of(command).exit()).isEqualTo(3);
        assertThat(Files.getPosixFilePermissions(link)).isEqualTo(ownerOnly);
        assertThat(link).isSymbolicLink();
        assertThat(names()).containsExactlyInAnyOrder("link", "count");
    }

    @Test
    void verdictsAreWrittenEvenIfOneFileIsMissing() throws IOException {
        Path right = Files.writeString(folder.resolve("right.txt"), "2 4 1 3\n");
        Path marks = Files.writeString(folder.resolve("marks.csv"), "old");
        assertThat(Run.of("queens check misspelt " + right + " --output " + marks)
                        .exit())
                .isEqualTo(2);
        assertThat(Files.readString(marks)).contains("right.txt", "misspelt");
    }

    @Test
    void theUserIsToldThatAnOlderFileStays() throws IOException {
        Path marks = Files.writeString(folder.resolve("marks.csv"), "old");
        assertThat(Run.of("queens check misspelt --output " + marks).err()).contains(marks + " is left as it was");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        queens solve              | a.jpg  | .txt, .csv, .json, .svg, .png
        queens solve --format svg | a.JPG  | .txt, .csv, .json, .svg, .png
        queens solve --explain    | a.svg  | .txt, .json
        regions puzzle            | a.docx | .txt, .json, .svg, .png, .pdf
        queens check -            | a.docx | .txt, .csv, .xlsx, .json
        queens count              | a.svg  | .txt, .csv, .json
        knight trace              | a.pdf  | .txt, .csv, .json, .svg, .png, .dot
        """)
    void anEndingThatTheCommandCannotHonourIsRefused(String command, String name, String possible) throws IOException {
        Run run = Run.of(command + " --output " + folder.resolve(name));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).endsWith(possible + ".\n").doesNotContain("--format");
        assertThat(names()).isEmpty();
    }

    @Test
    void aClassInWhichNobodyGetsAVerdictLeavesTheOldMarks() throws IOException {
        Files.createDirectories(folder.resolve("class/li"));
        Path marks = Files.writeString(folder.resolve("marks.csv"), "old");
        assertThat(Run.of("queens check " + folder.resolve("class") + " --by-student --output " + marks)
                        .exit())
                .isEqualTo(1);
        assertThat(marks).hasContent("old");
    }

    @ParameterizedTest
    @CsvSource({"a.tiff, ''", "a.tar, ''", "a.svg, --format csv"})
    void textIsNotWrittenUnderTheNameOfAPictureOrAnArchive(String name, String format) {
        assertThat(Run.of("queens list 4 --output " + folder.resolve(name) + " " + format)
                        .exit())
                .isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
