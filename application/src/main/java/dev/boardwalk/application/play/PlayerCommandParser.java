package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.UserInput;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a line that a player typed into a {@link PlayerAction}. The {@link Referee} decides whether it is allowed. */
final class PlayerCommandParser {
    private static final Pattern UNDO = Pattern.compile("(?:undo|悔棋)\\s*+(\\P{L}.*)?");

    private PlayerCommandParser() {}

    /**
     * Returns the action that the line names, if it names one. The commands undo, hint and quit work at every stage,
     * and any other line is read as an answer to the stage's question.
     */
    static Optional<PlayerAction> read(String line, Match.Stage stage, SquareNotation notation) {
        String normalized = UserInput.normalize(line);
        Matcher undo = UNDO.matcher(normalized);
        if (undo.matches()) {
            return steps(undo.group(1) == null ? "1" : undo.group(1));
        }
        return switch (normalized) {
            case "hint", "提示" -> Optional.of(new PlayerAction.AskForHint());
            case "quit", "退出" -> Optional.of(new PlayerAction.Quit());
            default ->
                switch (stage) {
                    case ASKING_UNDO -> yesOrNo(normalized);
                    case ASKING_STEPS -> steps(normalized);
                    default ->
                        notation.read(normalized)
                                .filter(notation.dimensions()::contains)
                                .map(PlayerAction.Place::new);
                };
        };
    }

    /** Whether the line begins as an undo, whatever follows. */
    static boolean isUndo(String line) {
        return UserInput.normalize(line).startsWith("undo");
    }

    private static Optional<PlayerAction> yesOrNo(String word) {
        return switch (word) {
            case "y", "yes", "是" -> Optional.of(new PlayerAction.Reply(true));
            case "n", "no", "否" -> Optional.of(new PlayerAction.Reply(false));
            default -> Optional.empty();
        };
    }

    private static Optional<PlayerAction> steps(String count) {
        OptionalLong steps = UserInput.wholeNumber(count);
        return steps.isPresent() ? Optional.of(new PlayerAction.Undo(steps.getAsLong())) : Optional.empty();
    }
}
