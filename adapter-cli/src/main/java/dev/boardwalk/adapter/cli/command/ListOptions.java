package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import java.time.Duration;
import picocli.CommandLine.Option;

/**
 * The options with which {@code queens list} and {@code knight list} print only a part of their list. For example,
 * {@code --offset 10 --limit 5} prints items 11 to 15. It also tells the user on stderr if a list is slow, empty or cut
 * short.
 */
final class ListOptions {
    private static final Duration SLOW_NOTE_DELAY = Duration.ofSeconds(3);

    @Option(names = "--offset", paramLabel = "K", converter = Converters.FromZero.class)
    long offset;

    @Option(names = "--limit", paramLabel = "K", converter = Converters.FromOne.class)
    long limit = Long.MAX_VALUE;

    ListRange range() {
        return new ListRange(offset, limit);
    }

    /** Returns a listener that writes each item. If nothing has come for some seconds, it prints the note, once. */
    static <T> ListListener<T> printing(Invocation invocation, ListListener<T> writer, Message slowNote) {
        return new ListListener<>() {
            private boolean noteIsShown;

            @Override
            public void found(long number, T item) {
                writer.found(number, item);
            }

            @Override
            public void searching(Duration sinceLastItem) {
                invocation.out().flush();
                if (!noteIsShown && sinceLastItem.compareTo(SLOW_NOTE_DELAY) >= 0) {
                    noteIsShown = true;
                    invocation.notices().note(invocation.messages().say(slowNote));
                }
            }
        };
    }

    /** Returns the exit code of a list. If the list is incomplete or empty, it says why. */
    ExitCode end(Invocation invocation, ListResult<?> listed, Message whyEmpty, SquareNotation notation) {
        if (listed.gaveUp()) {
            return invocation.giveUp(Message.of("cli.list.timeout"));
        }
        return listed.found() > offset ? ExitCode.DONE : invocation.answerNo(whyEmpty, notation);
    }
}
