package dev.boardwalk.application.model.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The attacking pairs of a local search over time, in flat memory. When it is full, it drops every second point and goes
 * on at half the rate.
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
