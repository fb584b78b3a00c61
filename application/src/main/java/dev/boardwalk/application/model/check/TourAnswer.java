package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Optional;

/** One knight's tour as it was read from a file, before it is checked. */
public sealed interface TourAnswer {
    AnswerForm form();

    /**
     * An answer that could be read as a series of squares. It may still break the rules.
     *
     * @param dimensions the board's size, if the file gives one
     * @param conventions the ways in which the coordinates could be meant
     * @param details the form in words. If it is empty, the convention describes the form
     * @param firstStep the number that the file gives the first step
     */
    record ReadablePath(
            AnswerForm form,
            WrittenPath path,
            Optional<Dimensions> dimensions,
            List<PairConvention> conventions,
            Optional<Message> details,
            int firstStep)
            implements TourAnswer {}

    /** An answer that is too damaged to be read as a series of squares. */
    record Flawed(AnswerForm form, int line, Reason flaw, Optional<Dimensions> dimensions, List<Square> squares)
            implements TourAnswer {
        public Flawed(AnswerForm form, int line, Reason flaw) {
            this(form, line, flaw, Optional.empty(), List.of());
        }
    }
}
