package dev.boardwalk.application.play;

import dev.boardwalk.application.input.Typed;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Action;
import dev.boardwalk.application.port.in.Match;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a player's line. Whether the move is allowed is the referee's business. */
final class Answers {
    private static final Pattern UNDO = Pattern.compile("(?:undo|悔棋)\\s*+(\\P{L}.*)?");

    private Answers() {}

    /** The action that the line names, as an answer to the open question or as one of the three words. */
    static Optional<Action> read(String line, Match.Stage stage, SquareNotation notation) {
        String tidy = Typed.tidy(line);
        Matcher undo = UNDO.matcher(tidy);
        if (undo.matches()) {
            return steps(undo.group(1) == null ? "1" : undo.group(1));
        }
        return switch (tidy) {
            case "hint", "提示" -> Optional.of(new Action.AskForHint());
            case "quit", "退出" -> Optional.of(new Action.Quit());
            default ->
                switch (stage) {
                    case ASKING_UNDO -> yesOrNo(tidy);
                    case ASKING_STEPS -> steps(tidy);
                    default ->
                        notation.read(tidy)
                                .filter(notation.dimensions()::contains)
                                .map(Action.Place::new);
                };
        };
    }

    /** Whether the line begins as an undo, whatever follows. */
    static boolean isUndo(String line) {
        return Typed.tidy(line).startsWith("undo");
    }

    private static Optional<Action> yesOrNo(String word) {
        return switch (word) {
            case "y", "yes", "是" -> Optional.of(new Action.Reply(true));
            case "n", "no", "否" -> Optional.of(new Action.Reply(false));
            default -> Optional.empty();
        };
    }

    private static Optional<Action> steps(String count) {
        OptionalLong steps = Typed.wholeNumber(count);
        return steps.isPresent() ? Optional.of(new Action.Undo(steps.getAsLong())) : Optional.empty();
    }
}
