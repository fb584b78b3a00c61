package dev.boardwalk.adapter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.boardwalk.adapter.cli.command.CommandGroup;
import dev.boardwalk.adapter.cli.command.CommandTree;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.domain.board.Dimensions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.slf4j.helpers.NOPLoggerFactory;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.ITypeConverter;

/** Failures behind the ports and the streams. The commands' results are tested end to end. */
class CliFailureTest {
    private final CountSolutions counting = mock(CountSolutions.class);
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int count(OutputStream out, Streams.Kind outKind) {
        Streams streams = new Streams(
                InputStream.nullInputStream(),
                out,
                err,
                Streams.Kind.PIPE,
                outKind,
                Streams.Kind.PIPE,
                UTF_8,
                Map.of("LANG", "C"));
        IFactory commands = new IFactory() {
            @Override
            public <K> K create(Class<K> type) throws ReflectiveOperationException {
                if (type == List.class) {
                    return type.cast(new ArrayList<>());
                }
                if (ITypeConverter.class.isAssignableFrom(type)) {
                    return type.getConstructor().newInstance();
                }
                var constructor = type.getDeclaredConstructors()[0];
                constructor.setAccessible(true);
                return type.cast(
                        constructor.getParameterCount() == 0
                                ? constructor.newInstance()
                                : constructor.newInstance(counting, mock(OpenBoards.class)));
            }
        };
        return new Cli(
                        streams,
                        new CommandTree(Set.copyOf(CommandGroup.standard()), commands),
                        stream -> {},
                        new NOPLoggerFactory())
                .run("queens", "count");
    }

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
        when(counting.countQueens(any(), any())).thenThrow(new IllegalStateException("two\nlines"));

        assertThat(count(OutputStream.nullOutputStream(), Streams.Kind.FILE)).isEqualTo(4);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("--verbose");
    }

    @Test
    void runningOutOfMemorySaysHowToAllowMore() {
        when(counting.countQueens(any(), any())).thenThrow(new OutOfMemoryError());

        assertThat(count(OutputStream.nullOutputStream(), Streams.Kind.FILE)).isEqualTo(4);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("-Xmx");
    }

    @Test
    void aClosedPipeEndsQuietlyButAFullDiskFails() {
        when(counting.countQueens(any(), any())).thenAnswer(call -> {
            call.<CountSolutions.Listener>getArgument(1).counted(Dimensions.square(5), BigInteger.TEN);
            return true;
        });

        assertThat(count(failing("断开的管道"), Streams.Kind.PIPE)).isZero();
        assertThat(err.toString(UTF_8)).isEmpty();
        assertThat(count(failing("No space left"), Streams.Kind.FILE)).isEqualTo(4);
        assertThat(err.toString(UTF_8)).contains("No space left");
    }
}
