package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.cli.io.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds stdout and the exit codes to those of the first release, commit 8a43f0f. People's scripts rely on them, so a
 * recording changes only to correct a wrong result.
 */
class ReleasedBehaviourTest {
    private static final Path RECORDINGS = Path.of("src/test/resources/released");
    private static final Path RELEASED_SCORES = Path.of("../adapter-files/src/test/resources/format-1/scores.json");

    @TempDir
    static Path home;

    @BeforeAll
    static void storeScores() throws IOException {
        Files.copy(RELEASED_SCORES, home.resolve("scores.json"));
    }

    static List<Recording> recordings() throws IOException {
        List<Recording> recordings = new ArrayList<>();
        try (Stream<Path> files = Files.list(RECORDINGS)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                recordings.addAll(Recording.allIn(Files.readString(file)));
            }
        }
        return recordings;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("recordings")
    void aCommandPrintsAndExitsAsItWasReleased(Recording recording) {
        Run run = Run.inHome(Streams.Kind.PIPE, home, recording.input(), recording.command());

        assertThat(recording.matches(run.out()))
                .as("expected:%n%s%nbut printed:%n%s", String.join("\n", recording.output()), run.out())
                .isTrue();
        assertThat(run.exit()).as(run.err()).isEqualTo(recording.exit());
    }

    @Test
    void aRecordingAllowsNewKeysAndNewWordsButNoOtherChange() {
        Recording recording = Recording.allIn("""
                $ example
                > {"n":8,"faults":[{"message":"…"}]}
                > a.txt: …
                exit 0
                """).get(0);
        String printed = "{\"n\":8,\"added\":1,\"faults\":[{\"message\":\"Any words.\"}]}\na.txt: any words\n";

        assertThat(recording.matches(printed)).isTrue();
        assertThat(List.of(
                        printed.replace("8", "9"),
                        printed.replace("8", "\"8\""),
                        printed.replace("message", "text"),
                        printed.replace("a.txt", "b.txt"),
                        printed.strip(),
                        printed + "one more line\n"))
                .noneMatch(recording::matches);
    }
}
