package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Reads which strategy the user chose for {@code queens solve}, {@code trace} or {@code compare}, and how it is tuned.
 * A strategy is an algorithm that places queens, and a parameter is a number that tunes one. For example,
 * {@code --strategy hill-climbing --restarts 5} sets the parameter {@code restarts}.
 *
 * <p>Each strategy declares its own parameters, so their options are added while the program runs.
 */
final class StrategyOptions {
    private static final int MOST_COMBINATIONS = 100;

    private final Strategies strategies;
    private final Map<Parameter, OptionSpec> options = new LinkedHashMap<>();

    StrategyOptions(Strategies strategies) {
        this.strategies = strategies;
    }

    /** Gives a command an option for each parameter of any strategy. Call it before the arguments are parsed. */
    void addTo(CommandSpec command) {
        addTo(command, option -> option.type(Number.class));
    }

    /** Works like {@link #addTo(CommandSpec)}, but each option takes a list such as {@code 0,10,100}. */
    void addListsTo(CommandSpec command) {
        addTo(
                command,
                option -> option.type(List.class)
                        .auxiliaryTypes(Number.class)
                        .splitRegex("[,，]")
                        .splitRegexSynopsisLabel(","));
    }

    private void addTo(CommandSpec command, UnaryOperator<OptionSpec.Builder> withType) {
        for (Parameter parameter : strategies.parameters()) {
            OptionSpec option = withType.apply(OptionSpec.builder("--" + parameter.name()))
                    .paramLabel(parameter.label())
                    .converters(new Converters.ParameterValue(parameter))
                    .build();
            options.put(parameter, option);
            command.addOption(option);
        }
    }

    /** The strategy that the user named, or else the default one. */
    StrategyInfo named(@Nullable String name) {
        List<String> names = strategies.all().stream().map(StrategyInfo::name).toList();
        return strategies.all().get(name == null ? 0 : names.indexOf(OptionValues.oneOf("--strategy", name, names)));
    }

    /** Returns the values that the user set. */
    Tuning tuningFor(List<StrategyInfo> chosen) {
        return tuningsFor(chosen).get(0);
    }

    /** Returns every combination of the values that the user listed. An option that no chosen strategy uses is refused, because it would have no effect. */
    List<Tuning> tuningsFor(List<StrategyInfo> chosen) {
        List<Tuning> tunings = List.of(Tuning.DEFAULTS);
        for (Map.Entry<Parameter, OptionSpec> option : options.entrySet()) {
            Object given = option.getValue().getValue();
            if (given == null) {
                continue;
            }
            if (chosen.stream().noneMatch(strategy -> strategy.parameters().contains(option.getKey()))) {
                throw new BadInputException(
                        "cli.unused-parameter", option.getValue().longestName());
            }
            List<?> values = given instanceof List<?> several ? several : List.of(given);
            if (values.isEmpty() || (long) tunings.size() * values.size() > MOST_COMBINATIONS) {
                throw new BadInputException("cli.compare.combinations", MOST_COMBINATIONS);
            }
            tunings = tunings.stream()
                    .flatMap(tuning -> values.stream().map(value -> tuning.with(option.getKey(), (Number) value)))
                    .toList();
        }
        return tunings;
    }
}
