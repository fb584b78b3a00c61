package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Optional;

/** One tour as it was read. */
public sealed interface TourAnswer {
    AnswerForm form();

    /**
     * A series of squares.
     *
     * @param board its size, if the form gives one
     * @param frames the ways in which its coordinates can be meant
     * @param firstStep the number that the file gives its first step
     */
    record Walk(
            AnswerForm form,
            WrittenPath path,
            Optional<Dimensions> dimensions,
            List<PairConvention> conventions,
            Optional<Message> details,
            int firstStep)
            implements TourAnswer {}

    /** Something that is not even a series of squares. */
    record Flawed(AnswerForm form, int line, Reason flaw, Optional<Dimensions> dimensions, List<Square> squares)
            implements TourAnswer {
        public Flawed(AnswerForm form, int line, Reason flaw) {
            this(form, line, flaw, Optional.empty(), List.of());
        }
    }
}
