package dev.boardwalk.application.model.check;

import dev.boardwalk.application.notation.Coords;
import java.util.Optional;

/** The user's choices about how a file of answers is to be read. A choice that is empty is inferred from each file. */
public record ReadOptions(Optional<AnswerForm> form, Optional<Coords> coords) {
    public static final ReadOptions INFERRED = new ReadOptions(Optional.empty(), Optional.empty());

    /** Whether only the file's JSON is to be read, and the text around it skipped. */
    public boolean jsonOnly() {
        return form.equals(Optional.of(AnswerForm.JSON));
    }

    /** Whether answers in this form are to be read. JSON can hold any of the other forms. */
    public boolean allows(AnswerForm candidate) {
        return jsonOnly() || form.orElse(candidate) == candidate;
    }
}
