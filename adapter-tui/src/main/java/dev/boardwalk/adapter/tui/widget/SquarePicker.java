package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Lets the user choose a square of a board in any of three ways: with the cursor, with the mouse, or by typing.
 *
 * <p>A square that is chosen with the cursor or the mouse goes to {@code onSquare}. A typed line goes to {@code onLine}
 * as it is, because it may also be a command such as "hint".
 */
public final class SquarePicker {
    /** Matches text such as "h3,". A pair of numbers is being typed, so the letter was a cursor movement after all. */
    private static final Pattern LETTER_THEN_PAIR = Pattern.compile("[hjkl]\\d+[ ,]");

    private final Dimensions dimensions;
    private final BoardWidget board;
    private final InputLine input;
    private final Consumer<Square> onSquare;
    private final Consumer<String> onLine;
    private Square cursor = new Square(0, 0);
    /** Holds the last key if it was h, j, k or l. It moved the cursor, but may turn out to begin "h5" or "hint". */
    private String motionLetter = "";

    public SquarePicker(
            Dimensions dimensions,
            BoardWidget board,
            InputLine input,
            Consumer<Square> onSquare,
            Consumer<String> onLine) {
        this.dimensions = dimensions;
        this.board = board;
        this.input = input;
        this.onSquare = onSquare;
        this.onLine = onLine;
    }

    public Square cursor() {
        return cursor;
    }

    public void moveTo(Square square) {
        cursor = square;
    }

    /** Returns whether the key was used. */
    public boolean handle(KeyStroke key) {
        String letter = motionLetter;
        motionLetter = "";
        if (!input.isEmpty() && type(key)) {
            return true;
        }
        Optional<Square> motion = Keys.motion(key);
        Optional<Square> clicked = Keys.click(key).flatMap(board::squareAt);
        if (motion.isPresent()) {
            Square target = new Square(
                    cursor.row() + motion.get().row(),
                    cursor.col() + motion.get().col());
            cursor = dimensions.contains(target) ? target : cursor;
            motionLetter = Keys.typed(key).map(String::valueOf).orElse("");
        } else if (clicked.isPresent() || Keys.is(key, KeyType.Enter) || Keys.is(key, ' ')) {
            cursor = clicked.orElse(cursor);
            input.set("");
            onSquare.accept(cursor);
        } else if (input.edit(key)) {
            input.set(
                    input.text().matches(letter.equals("h") ? "[\\di]" : "\\d") ? letter + input.text() : input.text());
        } else {
            return false;
        }
        return true;
    }

    private boolean type(KeyStroke key) {
        if (Keys.is(key, KeyType.Enter)) {
            board.answerAs(input.text());
            onLine.accept(input.take());
            return true;
        }
        boolean edited = input.edit(key);
        if (LETTER_THEN_PAIR.matcher(input.text()).matches()) {
            input.set(input.text().substring(1));
        }
        return edited;
    }
}
