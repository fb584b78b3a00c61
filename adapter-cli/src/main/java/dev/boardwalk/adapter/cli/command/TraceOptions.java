package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.StepWriters;
import dev.boardwalk.adapter.cli.svg.TracedTree;
import dev.boardwalk.adapter.cli.svg.TreeDot;
import dev.boardwalk.adapter.cli.svg.TreeFigure;
import dev.boardwalk.adapter.cli.svg.TreeSvg;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.search.StepKind;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/**
 * Holds the {@code --limit} option of {@code queens trace} and {@code knight trace}, which show a search step by step.
 * It also runs the search for them, and prints how many steps of each kind it took.
 */
final class TraceOptions {
    /** This is enough for the whole backtracking of eight queens. A larger tree would be too dense to read. */
    private static final long MOST_STEPS_IN_A_TREE = 20_000;

    @Option(names = "--limit", paramLabel = "K", converter = Converters.FromOne.class)
    long limit = Long.MAX_VALUE;

    /** Prints each step as text, JSON or CSV. */
    ExitCode trace(
            Invocation invocation,
            Format format,
            TraceSearch traceSearch,
            SteppedSearch<?> search,
            SquareNotation notation) {
        Consumer<Step> writer = format == Format.JSON
                ? StepWriters.json(invocation.out())
                : format == Format.CSV
                        ? StepWriters.csv(invocation.out())
                        : StepWriters.text(
                                invocation.out(), invocation.messages().withSquareNames(notation));
        invocation.notices().noteAtTerminal(invocation.messages().say(notation.rule()));
        return run(invocation, traceSearch, search, limit, writer, () -> {});
    }

    /** Draws the tree of a backtracking search, as SVG or DOT. */
    ExitCode drawTree(
            Invocation invocation,
            Format format,
            TraceSearch traceSearch,
            SteppedSearch<?> search,
            TracedTree tree,
            String title,
            SquareNotation notation) {
        return run(invocation, traceSearch, search, Math.min(limit, MOST_STEPS_IN_A_TREE), tree::add, () -> {
            boolean isAtItsEnd = search.isFinished() || (search.wantsOneSolution() && search.solutionsFound() > 0);
            TreeFigure figure = tree.figure(title, isAtItsEnd, invocation.messages(), notation);
            if (format == Format.SVG) {
                TreeSvg.write(invocation.out(), figure);
            } else {
                TreeDot.write(invocation.out(), figure);
            }
        });
    }

    /** Runs the search for at most {@code mostSteps}, calls {@code atTheEnd}, and then prints the totals on stderr. */
    static ExitCode run(
            Invocation invocation,
            TraceSearch traceSearch,
            SteppedSearch<?> search,
            long mostSteps,
            Consumer<Step> steps,
            Runnable atTheEnd) {
        Map<StepKind, Long> totals = new EnumMap<>(StepKind.class);
        boolean inTime = traceSearch.trace(
                search,
                mostSteps,
                invocation.timeout(),
                steps.andThen(step -> totals.merge(step.kind(), 1L, Long::sum)));
        atTheEnd.run();
        invocation.out().flush();
        Messages messages = invocation.messages();
        Message counts = totals.entrySet().stream()
                .map(total ->
                        Message.of("cli.trace." + total.getKey().name().toLowerCase(Locale.ROOT), total.getValue()))
                .reduce(
                        Message.of(
                                "cli.trace.steps",
                                totals.values().stream()
                                        .mapToLong(Long::longValue)
                                        .sum()),
                        (before, next) -> Message.of("list.comma", before, next));
        invocation.notices().note(messages.say("cli.trace.totals", counts));
        // A local search may never end, so the way that it has come is its result.
        if (totals.containsKey(StepKind.NEW_BOARD)) {
            invocation.out().markAsWhole();
        }
        if (!inTime) {
            return invocation.giveUp(Message.of("cli.list.timeout"));
        }
        if (totals.containsKey(StepKind.GIVE_UP)) {
            return invocation.giveUp(Message.of("strategy.gave-up", search.effort()));
        }
        if (search.isFinished() && search.solutionsFound() == 0) {
            invocation.notices().note(messages.say("cli.trace.no-solution"));
        }
        return ExitCode.DONE;
    }
}
