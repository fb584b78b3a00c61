package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One way of writing down answers to N-Queens, such as a list of columns or a drawn board. A form recognises its own
 * lines, and opens a {@link Reader} that turns them into answers.
 */
interface QueensForm {
    AnswerForm name();

    /** How many squares, columns or ranks the line gives if it looks like this form, and otherwise 0. */
    int itemCount(DataLine line);

    /** Returns the N that these lines, which are all in this form, suggest. */
    default int inferSize(List<DataLine> sample) {
        return Majority.commonest(sample.stream().map(this::itemCount));
    }

    /**
     * Opens a reader that passes one file's answers to {@code answers}. The sample holds those of the file's first
     * lines that are in this form, and may be empty.
     */
    Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers);

    /**
     * What has been settled about a file before its answers are read.
     *
     * @param size N
     * @param mainForm the form that most of the file's start is in. Any other form reads only what is plainly its own
     * @param coords the convention for squares, if the user named one
     */
    record Layout(int size, AnswerForm mainForm, Optional<Coords> coords) {
        boolean isMain(AnswerForm form) {
            return mainForm == form;
        }
    }

    /** Turns one file's lines in one form into answers. */
    interface Reader {
        /** Whether the line belongs to this form, even if it is damaged. */
        boolean wants(DataLine line);

        /** Reads a line that {@link #wants} has accepted. */
        void take(DataLine line);

        /** Ends an answer that spans several lines, because the next line is not in this form or the file has ended. */
        default void finish() {}

        /** Describes the form for the report, with what was inferred about it, such as whether it counts from 0. */
        Message details();

        /** Whether the squares are pairs of numbers, and nothing says if the row or the column comes first. */
        default boolean orderIsGuessed() {
            return false;
        }

        /** The convention that this file's squares follow, if they show one. */
        default Optional<Coords> coords() {
            return Optional.empty();
        }
    }
}
