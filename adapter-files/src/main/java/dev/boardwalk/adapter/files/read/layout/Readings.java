package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The table of ways in which one puzzle's answers can be written, and the test of whether an answer is right.
 *
 * @param <A> the type of an answer
 */
public interface Readings<A> {
    /** How good an answer is. This only tells layouts apart, and is no verdict. */
    enum Quality {
        RIGHT,
        /** It has gone wrong only after more right steps than chance would give. */
        RIGHT_AT_FIRST,
        /** It breaks no rule so far, but is not finished. */
        UNFINISHED,
        /** It is not finished, and is too little to show that the layout is the right one. */
        BARELY_BEGUN,
        WRONG,
        /** Some of it cannot be read, or it has the wrong shape. */
        DAMAGED;

        /** Whether chance would hardly give such an answer, so that it shows the layout to be the right one. */
        boolean isSeed() {
            return this == RIGHT || this == RIGHT_AT_FIRST || this == UNFINISHED;
        }
    }

    /** How much a line that no layout reads looks like an answer. */
    enum Likeness {
        NONE,
        /** It could be a row of a board, if more such lines follow. */
        ROW,
        /** It could be a part of an answer. */
        PART,
        WHOLE
    }

    /** The layouts that these lines might have. Among equally good ones, the first wins. */
    List<Layout<A>> propose(List<AnswerLine> lines);

    /** {@code size} is that of the answer's layout, if that has one. */
    Quality qualityOf(A answer, Optional<Dimensions> size);

    /** How many queens or steps an answer has. */
    int lengthOf(A answer);

    /** The size that the user has given, if any. */
    Optional<Dimensions> givenSize();

    /** {@code reading} is that of the file's main layout, if it has one. */
    Likeness likenessOf(AnswerLine line, Optional<Reading> reading);

    /** Whether some of a line's numbers are a right answer, although no layout has found one there. */
    default boolean hidesARightAnswer(AnswerLine line) {
        return false;
    }

    /** How many of the next lines only quote the task, and are to be passed over. {@code ahead} gives them from 0. */
    default int quotedLines(IntFunction<Optional<AnswerLine>> ahead) {
        return 0;
    }

    /** An answer that could not be read, for this reason. */
    A flawed(AnswerForm form, AnswerLine line, Reason flaw);

    /** Whether one file may have answers on boards of several sizes. */
    boolean allowsSeveralSizes();
}
