package dev.boardwalk.application.model.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Records how many pairs of queens attack each other after each step of a local search, so that a chart can show it. It
 * keeps at most {@code mostPoints} points and the latest. When it is full, it drops every second point and goes on at
 * half the rate: steps 1, 2, 3, 4, 5 become 1, 3, 5, and step 7 is the next to be kept.
 */
public final class Curve {
    private final int mostPoints;
    private final List<Point> points = new ArrayList<>();
    private Optional<Point> latest = Optional.empty();
    private long added;
    private long stride = 1;

    public record Point(long step, long pairs) {}

    public Curve(int mostPoints) {
        this.mostPoints = mostPoints;
    }

    public void add(long step, long pairs) {
        Point point = new Point(step, pairs);
        latest = Optional.of(point);
        if (added++ % stride == 0) {
            points.add(point);
        }
        if (points.size() > mostPoints) {
            List<Point> everySecond = IntStream.iterate(0, i -> i < points.size(), i -> i + 2)
                    .mapToObj(points::get)
                    .toList();
            points.clear();
            points.addAll(everySecond);
            stride *= 2;
        }
    }

    /** The points that were kept, which always end with the latest. */
    public List<Point> points() {
        return Stream.concat(points.stream(), latest.stream()).distinct().toList();
    }
}
