package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A pipe that is named like a file can be read. The shell's {@code <(command)} and {@code /dev/stdin} are such pipes. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NamedPipeTest {
    @TempDir
    Path folder;

    @Test
    void answersAreReadToTheEnd() throws IOException, InterruptedException {
        Run run = throughPipe("2 4 1 3\n".repeat(10_000) + "1 2 3 4\n", "queens check --format json");

        assertThat(run.out()).contains("\"valid\":10000,\"invalid\":1");
    }

    @Test
    void aBoardIsRead() throws IOException, InterruptedException {
        assertThat(throughPipe(".Q..\n....\n....\n....\n", "queens count --board")
                        .lines())
                .containsExactly("1");
    }

    private Run throughPipe(String text, String command) throws IOException, InterruptedException {
        String pipe = folder.resolve("pipe").toString();
        assertThat(new ProcessBuilder("mkfifo", pipe).start().waitFor()).isZero();
        Process writer = new ProcessBuilder("sh", "-c", "printf %s \"$1\" > \"$0\"", pipe, text).start();
        try {
            return Run.of(command + " " + pipe);
        } finally {
            writer.destroy();
        }
    }

    @Test
    void aResultGoesIntoThePipeAndEndsQuietlyWhenItIsClosed() throws IOException, InterruptedException {
        String pipe = folder.resolve("pipe").toString();
        assertThat(new ProcessBuilder("mkfifo", pipe).start().waitFor()).isZero();
        Process reader = new ProcessBuilder("head", "-n", "1", pipe).start();
        assertThat(Run.of("queens list 16 --format plain --output " + pipe)).isEqualTo(new Run(0, "", ""));
        assertThat(reader.getInputStream()).hasContent("1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10");
    }
}
