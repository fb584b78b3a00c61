package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that tune a local search. */
final class TuningOptions {
    @Option(names = "--sideways", paramLabel = "K", converter = Converters.FromZero.class)
    @Nullable
    Long sideways;

    @Option(names = "--restarts", paramLabel = "K", converter = Converters.FromZero.class)
    @Nullable
    Long restarts;

    @Option(names = "--max-steps", paramLabel = "K", converter = Converters.FromOne.class)
    @Nullable
    Long maxSteps;

    @Option(names = "--temperature", paramLabel = "T", converter = Converters.Temperature.class)
    @Nullable
    Double temperature;

    @Option(names = "--cooling", paramLabel = "F", converter = Converters.Fraction.class)
    @Nullable
    Double cooling;

    @Option(names = "--population", paramLabel = "K", converter = Converters.Population.class)
    @Nullable
    Long population;

    @Option(names = "--mutation", paramLabel = "P", converter = Converters.Fraction.class)
    @Nullable
    Double mutation;

    /** The strategy that the user named. */
    static StrategyInfo strategy(String name, List<StrategyInfo> known) {
        List<String> names = known.stream().map(StrategyInfo::name).toList();
        return known.get(names.indexOf(OptionValues.oneOf("--strategy", name, names)));
    }

    /** Returns what was set. An option that none of the strategies uses is refused, or it would seem to have no effect. */
    Tuning tuningFor(List<StrategyInfo> strategies) {
        Map<Parameter, Number> values = new EnumMap<>(Parameter.class);
        for (Parameter parameter : Parameter.values()) {
            Number value = valueOf(parameter);
            if (value != null
                    && strategies.stream()
                            .noneMatch(strategy -> strategy.parameters().contains(parameter))) {
                throw new BadInputException(
                        "cli.unused-parameter",
                        "--" + parameter.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            }
            if (value != null) {
                values.put(parameter, value);
            }
        }
        return new Tuning(values);
    }

    private @Nullable Number valueOf(Parameter parameter) {
        return switch (parameter) {
            case SIDEWAYS -> sideways;
            case RESTARTS -> restarts;
            case MAX_STEPS -> maxSteps;
            case TEMPERATURE -> temperature;
            case COOLING -> cooling;
            case POPULATION -> population;
            case MUTATION -> mutation;
        };
    }
}
