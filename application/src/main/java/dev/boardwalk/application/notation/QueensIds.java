package dev.boardwalk.application.notation;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts between a queens puzzle and its ID. Users keep IDs, so the format never changes.
 *
 * <p>An ID has three parts: N, the given queens and the blocked squares. Each list of squares runs in reading order. A
 * letter says how many squares to skip before the next listed one, from {@code a} for none to {@code y} for 24. A
 * {@code z} skips 25 squares and lists none. For example, {@code 4-b-ca} has a queen on the second square, and blocks
 * the third and the fourth.
 */
public final class QueensIds {
    private static final Pattern ID = Pattern.compile("(\\d\\d?)-([a-z]*+)-([a-z]*+)");
    private static final int LONG_SKIP = 25;

    private QueensIds() {}

    public static String of(PuzzleBoard problem) {

        return problem.size() + "-" + letters(problem.given(), problem.dimensions()) + "-"
                + letters(problem.blocked(), problem.dimensions());
    }

    private static String letters(List<Square> squares, Dimensions board) {
        StringBuilder letters = new StringBuilder();
        int next = 0;
        for (int index :
                squares.stream().mapToInt(board::indexOf).sorted().distinct().toArray()) {
            letters.append("z".repeat((index - next) / LONG_SKIP)).append((char) ('a' + (index - next) % LONG_SKIP));
            next = index + 1;
        }
        return letters.toString();
    }

    public static boolean matches(String text) {
        return ID.matcher(UserInput.normalize(text)).matches();
    }

    /** The board that an ID spells out, whether or not it is a good puzzle. */
    public static QueensProblem parse(String text) {
        Matcher id = ID.matcher(UserInput.normalize(text));
        if (!id.matches()) {
            throw new BadInputException("puzzle.not-an-id", new Message.Quote(text));
        }
        Dimensions board = Dimensions.square(Limit.QUEENS_GAME.parse(id.group(1)));
        return new QueensProblem(board.rows(), squares(id.group(2), board, text), squares(id.group(3), board, text));
    }

    private static List<Square> squares(String letters, Dimensions board, String text) {
        List<Square> squares = new ArrayList<>();
        int next = 0;
        for (int i = 0; i < letters.length(); i++) {
            next += letters.charAt(i) - 'a';
            if (next >= board.area()) {
                throw new BadInputException("puzzle.not-an-id", new Message.Quote(text));
            }
            if (letters.charAt(i) != 'z') {
                squares.add(board.squareAt(next++));
            }
        }
        return squares;
    }
}
