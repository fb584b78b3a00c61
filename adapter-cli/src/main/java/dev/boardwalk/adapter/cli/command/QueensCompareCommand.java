package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.ComparisonWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.svg.ChartMeasure;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.CompareStrategies;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code queens compare} command measures how many steps each strategy takes, on one size of board, on a range such as {@code 4..12}, or on a list such as {@code 8,16,32}. A strategy is an algorithm that places queens, such as backtracking or hill climbing.
 */
@Command(name = "compare")
final class QueensCompareCommand implements Subcommand {
    private static final int MOST_SIZES = 1000;

    private final CompareStrategies compareStrategies;
    private final Strategies strategies;

    @Parameters(arity = "0..1", paramLabel = "N")
    String sizes = "8";

    @Option(names = "--strategy", paramLabel = "NAME")
    List<String> names = new ArrayList<>();

    @Option(names = "--all")
    boolean all;

    @Option(names = "--runs", paramLabel = "K", converter = Converters.FromOne.class)
    long runs = 100;

    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Option(names = "--measure", paramLabel = "WHAT")
    @Nullable
    String measure;

    private final StrategyOptions tuning;

    @Inject
    QueensCompareCommand(CompareStrategies compareStrategies, Strategies strategies) {
        this.strategies = strategies;
        tuning = new StrategyOptions(strategies);
        this.compareStrategies = compareStrategies;
    }

    @Override
    public void addOptions(CommandSpec command) {
        tuning.addListsTo(command);
    }

    @Override
    public boolean limitsEachRow() {
        return true;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.TEXT, Format.CSV, Format.JSON, Format.SVG);
        if (measure != null && format != Format.SVG) {
            throw new BadInputException("cli.needs", "--measure", "--format svg | png");
        }
        List<Integer> boards = parseSizes();
        List<StrategyInfo> chosen = names.isEmpty()
                ? strategies.toCompare(all)
                : names.stream().map(tuning::named).distinct().toList();
        List<Tuning> tunings = tuning.tuningsFor(chosen);
        ComparisonWriter writer = new ComparisonWriter(
                invocation.out(),
                format,
                invocation.messages(),
                Optional.ofNullable(measure)
                        .map(name -> OptionValues.choice("--measure", name, List.of(ChartMeasure.values()))),
                List.copyOf(tunings.get(0).values().keySet()));
        compareStrategies.compareQueens(
                new CompareStrategies.QueensRequest(
                        boards,
                        chosen.stream().map(StrategyInfo::name).toList(),
                        tunings,
                        all,
                        runs,
                        OptionValues.optional(seed),
                        invocation.deadline().limit()),
                row -> {
                    invocation.notices().redraw("");
                    writer.write(row);
                },
                invocation::showProgress);
        writer.finish();
        return ExitCode.DONE;
    }

    /** Returns the sizes from the smallest up, since a strategy that runs out of time on several is spared the rest. */
    private List<Integer> parseSizes() {
        Set<Integer> all = new TreeSet<>();
        for (String range : sizes.split("[,，]", -1)) {
            String[] ends = range.split("\\.\\.", 2);
            int smallest = OptionValues.size(ends[0], Limit.MIN_CONFLICTS);
            int largest = OptionValues.size(ends[ends.length - 1], Limit.MIN_CONFLICTS);
            if (smallest > largest) {
                throw new BadInputException("cli.range-backwards", smallest, largest);
            }
            if (all.size() + largest - smallest >= MOST_SIZES) {
                throw new BadInputException("cli.compare.too-many-sizes", MOST_SIZES);
            }
            IntStream.rangeClosed(smallest, largest).forEach(all::add);
        }
        return List.copyOf(all);
    }
}
