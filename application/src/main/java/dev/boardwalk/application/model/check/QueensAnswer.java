package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * One answer as it was read.
 *
 * @param lines the line of each queen, by its place in the list
 * @param flaw why it is not even a list of queens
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
