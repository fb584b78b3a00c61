package dev.boardwalk.application.model.trace;

import java.util.Map;

/** The parameters that a user has set. A strategy has its own defaults for the rest. */
public record Tuning(Map<Parameter, Number> values) {
    public static final Tuning DEFAULTS = new Tuning(Map.of());

    public long whole(Parameter parameter, long otherwise) {
        return values.getOrDefault(parameter, otherwise).longValue();
    }

    public double real(Parameter parameter, double otherwise) {
        return values.getOrDefault(parameter, otherwise).doubleValue();
    }
}
