package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the mouse's clicks, drags and wheel that a terminal reports in xterm's SGR form, which works in windows of any width and which
 * Lanterna lacks. For example, {@code ESC[<0;12;5M} is the left button going down in column 12 of row 5.
 */
final class SgrMouse implements CharacterPattern {
    private static final Pattern REPORT = Pattern.compile("\033\\[<(\\d{1,4});(\\d{1,5});(\\d{1,5})([Mm])");

    /** The terminal adds this to the button's number when the mouse moves with the button down. */
    private static final int MOVING = 32;

    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;

    @Override
    public @Nullable Matching match(List<Character> sequence) {
        Matcher report = REPORT.matcher(sequence.stream().map(String::valueOf).collect(Collectors.joining()));
        if (!report.matches()) {
            return report.hitEnd() ? Matching.NOT_YET : null;
        }
        int code = Integer.parseInt(report.group(1));
        return new Matching(new MouseAction(
                report.group(4).equals("m") ? MouseActionType.CLICK_RELEASE : typeOfPress(code),
                (code & ~MOVING) + 1,
                new TerminalPosition(Integer.parseInt(report.group(2)) - 1, Integer.parseInt(report.group(3)) - 1)));
    }

    private static MouseActionType typeOfPress(int code) {
        return switch (code) {
            case WHEEL_UP -> MouseActionType.SCROLL_UP;
            case WHEEL_DOWN -> MouseActionType.SCROLL_DOWN;
            default -> (code & MOVING) == 0 ? MouseActionType.CLICK_DOWN : MouseActionType.DRAG;
        };
    }
}
