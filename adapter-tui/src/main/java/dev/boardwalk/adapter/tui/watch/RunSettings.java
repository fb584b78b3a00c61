package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The seed and the parameters of a local search that is watched. They are shown and typed as the options that repeat the run on the command line. */
record RunSettings(StrategyInfo strategy, Tuning tuning, long seed) {
    private static final Parameter SEED = Parameter.whole("seed", 0, Long.MAX_VALUE);

    /** Every parameter that has a value, whether it was set or is the usual one. */
    String asOptions() {
        Tuning all = Tuning.DEFAULTS;
        for (Parameter parameter : strategy.parameters()) {
            Optional<Number> value = tuning.valueOf(parameter);
            all = value.isPresent() ? all.with(parameter, value.get()) : all;
        }
        return ("--seed " + seed + " " + all.asOptions()).strip();
    }

    String asCommand(int size) {
        return "boardwalk queens trace " + size + " --strategy " + strategy.name() + " " + asOptions();
    }

    StrategyChoice choice() {
        return new StrategyChoice(strategy.name(), tuning, OptionalLong.of(seed));
    }

    /** Reads options as {@link #asOptions} writes them, or throws a {@link BadInputException}. One that is left out gets its usual value. */
    RunSettings read(String options) {
        List<String> words = Stream.of(UserInput.normalize(options).split("[\\s=]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        Tuning typed = Tuning.DEFAULTS;
        long typedSeed = seed;
        for (int at = 0; at < words.size(); at += 2) {
            String option = words.get(at);
            String value = at + 1 < words.size() ? words.get(at + 1) : "";
            Parameter parameter = Stream.concat(Stream.of(SEED), strategy.parameters().stream())
                    .filter(known -> option.equals("--" + known.name()))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(
                            "watch.no-option",
                            new Message.Quote(option),
                            strategy.parameters().stream()
                                    .map(known -> "--" + known.name())
                                    .collect(Collectors.joining(" "))));
            Number number = parameter
                    .read(value)
                    .orElseThrow(() -> new BadInputException("watch.bad-value", option, new Message.Quote(value)));
            if (parameter.equals(SEED)) {
                typedSeed = number.longValue();
            } else {
                typed = typed.with(parameter, number);
            }
        }
        return new RunSettings(strategy, typed, typedSeed);
    }
}
