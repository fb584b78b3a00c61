package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * One answer to N-Queens as it was read from a file, before it is checked.
 *
 * @param line the line of the file that stands for the whole answer
 * @param lines gives the line of each queen, from the queen's position in the list
 * @param flaw why the text could not be read as a list of queens, if it could not
 */
public record QueensAnswer(
        AnswerForm form, int line, List<Square> queens, IntUnaryOperator lines, Optional<Reason> flaw) {
    public static QueensAnswer onOneLine(AnswerForm form, int line, List<Square> queens) {
        return new QueensAnswer(form, line, queens, queen -> line, Optional.empty());
    }

    public static QueensAnswer flawed(AnswerForm form, int line, Reason flaw) {
        return new QueensAnswer(form, line, List.of(), queen -> line, Optional.of(flaw));
    }

    /** A list that makes each square when it is asked for, since there may be millions. */
    public static List<Square> squares(int count, IntFunction<Square> square) {
        return new AbstractList<>() {
            @Override
            public Square get(int index) {
                return square.apply(index);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
