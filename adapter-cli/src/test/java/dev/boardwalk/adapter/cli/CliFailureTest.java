package dev.boardwalk.adapter.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.when;

import dev.boardwalk.adapter.cli.command.TestCli;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

/** Failures behind the ports and the streams, which end every command in the same way. */
class CliFailureTest {
    private final TestCli cli = new TestCli();

    private static OutputStream failing(String why) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(why);
            }
        };
    }

    @Test
    void aBugIsOneLineWithoutAStackTrace() {
        when(cli.counting.countQueens(any(), any())).thenThrow(new IllegalStateException("two\nlines"));

        TestCli.Result result = cli.run("queens count", Streams.Kind.FILE);

        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).hasLineCount(1).contains("--verbose");
    }

    @Test
    void runningOutOfMemorySaysHowToAllowMore() {
        when(cli.counting.countQueens(any(), any())).thenThrow(new OutOfMemoryError());

        TestCli.Result result = cli.run("queens count", Streams.Kind.FILE);

        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).hasLineCount(1).contains("-Xmx");
    }

    @Test
    void aMachineThatFallsShortIsExplainedInTheUseCasesWords() {
        when(cli.counting.countQueens(any(), any()))
                .thenThrow(new MachineException(Message.of("machine.needs-memory", "900", 256), null));

        TestCli.Result result = cli.run("queens count");

        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).hasLineCount(1).contains("needs a heap of 900 MB");
    }

    @Test
    void aClosedPipeEndsQuietlyButAFullDiskFails() {
        when(cli.counting.countQueens(any(), any())).thenAnswer(call -> {
            call.<CountSolutions.Listener>getArgument(1).counted(Dimensions.square(5), BigInteger.TEN);
            return true;
        });

        TestCli.Result closedPipe = cli.run("queens count", failing("断开的管道"), Streams.Kind.PIPE);
        TestCli.Result fullDisk = cli.run("queens count", failing("No space left"), Streams.Kind.FILE);

        assertThat(closedPipe.exit()).isZero();
        assertThat(closedPipe.err()).isEmpty();
        assertThat(fullDisk.exit()).isEqualTo(4);
        assertThat(fullDisk.err()).contains("No space left");
    }
}
