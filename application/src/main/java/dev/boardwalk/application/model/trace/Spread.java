package dev.boardwalk.application.model.trace;

import java.util.List;
import java.util.Optional;

/** The range in which the middle 80% of some measurements lie. */
public record Spread(double low, double high) {
    public static Optional<Spread> of(List<Long> measurements) {
        List<Long> sorted = measurements.stream().sorted().toList();
        int outside = sorted.size() / 10;
        return sorted.size() < 2
                ? Optional.empty()
                : Optional.of(new Spread(
                        sorted.get(outside).doubleValue(),
                        sorted.get(sorted.size() - 1 - outside).doubleValue()));
    }
}
