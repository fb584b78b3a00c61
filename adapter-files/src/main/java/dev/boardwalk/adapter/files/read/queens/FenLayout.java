package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.Fen;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Each answer is a chess position in Forsyth-Edwards Notation, such as {@code 1Q2/3Q/Q3/2Q1}. */
record FenLayout(int size) implements Layout<QueensAnswer> {
    /** A position with too few ranks to be recognised, such as {@code 1Q2/3Q}. */
    private static final Pattern CUT_SHORT =
            Pattern.compile("(?:\\d*+q[\\dq]*+(?:/[\\dq]*+){0,2}+|\\d/[\\dq/]*+)(?: w .*)?");

    @Override
    public Reading reading() {
        return new Reading(AnswerForm.FEN, Optional.of(Dimensions.square(size)), Message.of("form.fen"));
    }

    @Override
    public Reader open(Findings<QueensAnswer> findings) {
        return line -> {
            Optional<Fen> fen = Fen.find(line.text());
            if (fen.isEmpty() && !CUT_SHORT.matcher(line.text()).matches()) {
                return Optional.empty();
            }
            int ranks = fen.map(Fen::size).orElseGet(() -> line.text().split("/", -1).length);
            Optional<Reason> flaw = ranks == size
                    ? fen.flatMap(Fen::flaw)
                    : Optional.of(Reason.of("row-count", "fault.row-count", ranks, size));
            QueensAnswer answer = new QueensAnswer(
                    AnswerForm.FEN,
                    line.number(),
                    fen.map(Fen::queens).orElse(List.of()),
                    queen -> line.number(),
                    flaw);
            return Optional.of(
                    () -> findings.answer(answer, fen.isPresent() && line.text().contains("q")));
        };
    }
}
