package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Message;
import java.util.Optional;

/**
 * One exact way to write answers, such as "six numbers from 1, with commas between them, after the word Solution".
 *
 * @param <A> the type of an answer
 */
public interface Layout<A> {
    /** Says what the layout is, for the report. */
    Reading reading();

    /** Why this layout is a guess even if it finds right answers, if it is. */
    default Optional<Message> objection() {
        return Optional.empty();
    }

    /** Begins to read a file's lines, from the top. */
    Reader open(Findings<A> findings);

    /** Reads the lines of one file, in order. A line that it claims is then read, unless another reader was first. */
    interface Reader {
        /** Returns the step that reads the line, or nothing if the line is not a part of an answer in this layout. */
        Optional<Runnable> claim(AnswerLine line);

        /** Learns of a line that belongs to another layout, or of other text. A border between rows is neither. */
        default void interrupt() {}

        default void finish() {}
    }

    /** Receives what a reader finds. */
    interface Findings<A> {
        /** {@code isPlain} says that the text would be taken for an answer even in a file that has no right one. */
        void answer(A answer, boolean isPlain);

        /** Receives a line that may be an answer, and may just as well be something else. */
        void doubt(AnswerLine line);
    }
}
