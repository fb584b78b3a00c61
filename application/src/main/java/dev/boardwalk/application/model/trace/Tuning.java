package dev.boardwalk.application.model.trace;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The values that a user has given the parameters of an algorithm for N-Queens, as with {@code --restarts 100}. The
 * algorithm has its own defaults for the rest.
 */
public record Tuning(Map<Parameter, Number> values) {
    public static final Tuning DEFAULTS = new Tuning(Map.of());

    public long whole(Parameter parameter, long otherwise) {
        return values.getOrDefault(parameter, otherwise).longValue();
    }

    public long whole(Parameter parameter) {
        return valueOf(parameter).orElseThrow().longValue();
    }

    public double real(Parameter parameter) {
        return valueOf(parameter).orElseThrow().doubleValue();
    }

    /** The value that was set, or else the usual one. */
    public Optional<Number> valueOf(Parameter parameter) {
        return Optional.ofNullable(values.get(parameter)).or(parameter::usual);
    }

    public Tuning with(Parameter parameter, Number value) {
        Map<Parameter, Number> all = new LinkedHashMap<>(values);
        all.put(parameter, value);
        return new Tuning(all);
    }

    /** Leaves out the values that an algorithm has no parameter for. */
    public Tuning onlyFor(StrategyInfo strategy) {
        Map<Parameter, Number> own = new LinkedHashMap<>(values);
        own.keySet().retainAll(strategy.parameters());
        return new Tuning(own);
    }

    /** The values that were set, as on the command line: {@code --sideways 100 --restarts 5}. */
    public String asOptions() {
        return values.entrySet().stream()
                .map(set -> "--" + set.getKey().name() + " " + Parameter.text(set.getValue()))
                .collect(Collectors.joining(" "));
    }
}
