package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.text.UserInput;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the words that work at every prompt of every game and puzzle: undo, hint and quit, in both languages. */
final class PromptWords {
    private static final String UNDO_WORD = "(?:undo|悔棋)";
    private static final Pattern UNDO = Pattern.compile(UNDO_WORD + "\\s*+(\\P{L}.*)?");
    private static final Pattern STARTS_AS_UNDO = Pattern.compile(UNDO_WORD);

    private PromptWords() {}

    /** Returns the action that a typed line asks for, if the line is one of these words. */
    static Optional<PlayerAction> read(String line) {
        String normalized = UserInput.normalize(line);
        Matcher undo = UNDO.matcher(normalized);
        if (undo.matches()) {
            return undoOf(undo.group(1) == null ? "1" : undo.group(1));
        }
        return switch (normalized) {
            case "hint", "提示" -> Optional.of(new PlayerAction.AskForHint());
            case "quit", "退出" -> Optional.of(new PlayerAction.Quit());
            default -> Optional.empty();
        };
    }

    /** Whether the line begins as an undo, whatever follows. */
    static boolean startsAsUndo(String line) {
        return STARTS_AS_UNDO.matcher(UserInput.normalize(line)).lookingAt();
    }

    /** Returns the undo of a typed number of steps, if the text is a number. */
    static Optional<PlayerAction> undoOf(String count) {
        OptionalLong steps = UserInput.wholeNumber(count);
        return steps.isPresent() ? Optional.of(new PlayerAction.Undo(steps.getAsLong())) : Optional.empty();
    }
}
