package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TerminalPosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Remembers the places of the latest frame that act on a click, such as a key in the footer or a line of a list. */
public final class ClickTargets {
    private final List<Target> targets = new ArrayList<>();

    private record Target(Canvas area, Runnable action) {}

    void add(Canvas area, Runnable action) {
        targets.add(new Target(area, action));
    }

    public void clear() {
        targets.clear();
    }

    public Optional<Runnable> actionAt(TerminalPosition position) {
        return targets.stream()
                .filter(target -> target.area().contains(position))
                .map(Target::action)
                .findFirst();
    }
}
