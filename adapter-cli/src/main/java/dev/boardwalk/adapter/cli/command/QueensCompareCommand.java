package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.ComparisonWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.port.in.CompareStrategies;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code queens compare} command measures the effort of strategies on one size of board, or on a range of sizes. */
@Command(name = "compare")
final class QueensCompareCommand implements Subcommand {
    private static final int MOST_SIZES = 1000;

    private final CompareStrategies compareStrategies;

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

    @Mixin
    final TuningOptions tuning = new TuningOptions();

    @Inject
    QueensCompareCommand(CompareStrategies compareStrategies) {
        this.compareStrategies = compareStrategies;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        ComparisonWriter writer = new ComparisonWriter(
                invocation.out(),
                invocation.format(Format.TEXT, Format.CSV, Format.JSON, Format.SVG),
                invocation.messages());
        String[] ends = sizes.split("\\.\\.", 2);
        int smallest = OptionValues.size(ends[0], Limit.MIN_CONFLICTS);
        int largest = OptionValues.size(ends[ends.length - 1], Limit.MIN_CONFLICTS);
        if (smallest > largest) {
            throw new BadInputException("cli.range-backwards", smallest, largest);
        }
        if (largest - smallest >= MOST_SIZES) {
            throw new BadInputException("cli.compare.too-many-sizes", MOST_SIZES);
        }
        List<StrategyInfo> known = compareStrategies.queensStrategies();
        List<StrategyInfo> chosen = names.isEmpty()
                ? known.stream()
                        .filter(strategy -> strategy.systematic() || !all)
                        .toList()
                : names.stream()
                        .map(name -> TuningOptions.strategy(name, known))
                        .distinct()
                        .toList();
        compareStrategies.compareQueens(
                new CompareStrategies.QueensRequest(
                        smallest,
                        largest,
                        chosen.stream().map(StrategyInfo::name).toList(),
                        tuning.tuningFor(chosen),
                        all,
                        runs,
                        OptionValues.optional(seed),
                        invocation.timeout()),
                row -> {
                    invocation.notices().redraw("");
                    writer.write(row);
                },
                invocation::showProgress);
        writer.finish();
        return ExitCode.DONE;
    }
}
