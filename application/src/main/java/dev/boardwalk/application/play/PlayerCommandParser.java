package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.UserInput;
import java.util.Optional;

/** Turns a line that a player typed into a {@link PlayerAction}. The {@link Referee} decides whether it is allowed. */
final class PlayerCommandParser {

    private PlayerCommandParser() {}

    /**
     * Returns the action that the line names, if it names one. The commands undo, hint and quit work at every stage,
     * and any other line is read as an answer to the stage's question.
     */
    static Optional<PlayerAction> read(String line, Match.Stage stage, SquareNotation notation) {
        String normalized = UserInput.normalize(line);
        return PromptWords.read(line).or(() -> switch (stage) {
            case ASKING_UNDO -> yesOrNo(normalized);
            case ASKING_STEPS -> PromptWords.undoOf(normalized);
            default ->
                notation.read(normalized)
                        .filter(notation.dimensions()::contains)
                        .map(PlayerAction.Place::new);
        });
    }

    private static Optional<PlayerAction> yesOrNo(String word) {
        return switch (word) {
            case "y", "yes", "是" -> Optional.of(new PlayerAction.Reply(true));
            case "n", "no", "否" -> Optional.of(new PlayerAction.Reply(false));
            default -> Optional.empty();
        };
    }
}
