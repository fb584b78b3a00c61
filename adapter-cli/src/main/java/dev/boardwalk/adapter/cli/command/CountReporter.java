package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.output.ProgressBar;
import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Listens to a running count of solutions or tours, for {@code queens count} and {@code knight count}. It shows
 * progress, notes and warnings on stderr, and passes each result to a callback.
 */
final class CountReporter implements CountSolutions.Listener {
    private final Invocation invocation;
    private final ProgressBar bar;
    private final BiConsumer<Dimensions, BigInteger> onResult;

    private final Set<Message> adviceGiven = new HashSet<>();

    CountReporter(Invocation invocation, BiConsumer<Dimensions, BigInteger> onResult) {
        this.invocation = invocation;
        this.onResult = onResult;
        bar = new ProgressBar(invocation.notices(), invocation.messages(), invocation.streams());
    }

    @Override
    public void counted(Dimensions board, BigInteger count) {
        invocation.notices().redraw("");
        onResult.accept(board, count);
    }

    @Override
    public void progressed(CountProgress progress) {
        bar.show(progress);
    }

    @Override
    public void noted(Message note) {
        invocation.notices().note(invocation.messages().say(note));
    }

    @Override
    public void advised(Message advice) {
        if (adviceGiven.add(advice)) {
            invocation.notices().noteAtTerminal(invocation.messages().say(advice));
        }
    }

    @Override
    public void warned(Message warning) {
        invocation.warn(warning);
    }
}
