package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.model.trace.Curve;
import java.util.List;

/**
 * Draws a bar chart on the watch screen of how many pairs of queens attack each other as a local search goes on. Time
 * runs from left to right, and each bar stands for a stretch of steps. Block characters give a bar's height to an
 * eighth of a line.
 */
final class CurvePanel {
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";

    private CurvePanel() {}

    static void draw(Canvas panel, List<Curve.Point> points) {
        long most =
                Math.max(1, points.stream().mapToLong(Curve.Point::pairs).max().orElse(0));
        int left = Long.toString(most).length() + 1;
        int height = panel.height();
        panel.write(left - 2, height - 1, "0", StyleRole.FAINT);
        panel.write(0, 0, Long.toString(most), StyleRole.FAINT);
        int bars = Math.min(points.size(), panel.width() - left);
        for (int bar = 0; bar < bars; bar++) {
            // Each bar shows the last point of its stretch, so the rightmost is the board as it stands.
            long pairs = points.get((bar + 1) * points.size() / bars - 1).pairs();
            long eighths = Math.max(pairs > 0 ? 1 : 0, 8L * height * pairs / most);
            for (int line = 0; line < height; line++) {
                int filled = (int) Math.max(0, Math.min(8, eighths - 8L * line));
                String symbol = panel.look().ascii()
                        ? filled == 0 ? " " : filled < 4 ? "." : "#"
                        : EIGHTHS.substring(filled, filled + 1);
                panel.write(left + bar, height - 1 - line, symbol, bar == bars - 1 ? StyleRole.ACCENT : StyleRole.TEXT);
            }
        }
    }
}
