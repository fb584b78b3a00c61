package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One way of writing down answers to N-Queens. */
interface QueensForm {
    AnswerForm name();

    /** How many squares or columns the entry gives if it looks like this form, and otherwise 0. */
    int itemCount(DataLine line);

    /** The N that these entries, all of this form, suggest. */
    default int inferSize(List<DataLine> sample) {
        return Majority.commonest(sample.stream().map(this::itemCount));
    }

    /** A reader for one file, whose first entries of this form are the sample. */
    Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers);

    /**
     * What has been settled about a file.
     *
     * @param main the file's main form. Another one reads only what is plainly its own
     */
    record Layout(int size, AnswerForm mainForm, Optional<Coords> coords) {
        boolean isMain(AnswerForm form) {
            return mainForm == form;
        }
    }

    /** Turns entries into answers. */
    interface Reader {
        /** Returns whether the entry belongs to this form. One that is damaged does too. */
        boolean wants(DataLine line);

        void take(DataLine line);

        /** Ends the answer under way, since something else comes next. */
        default void finish() {}

        /** The form in words, with what was inferred about it. */
        Message details();

        /** The convention that this file's squares follow, if they show one. */
        default Optional<Coords> coords() {
            return Optional.empty();
        }
    }
}
