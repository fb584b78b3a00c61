package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Fen;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads answers to N-Queens that are chess positions in Forsyth-Edwards Notation, one a line: {@code 1Q2/3Q/Q3/2Q1}.
 */
final class FenForm implements QueensForm {
    /**
     * A position with too few ranks to be recognised, such as {@code 1Q2/3Q}. In a file of positions it is a damaged
     * answer.
     */
    private static final Pattern CUT_SHORT = Pattern.compile("\\d*+q[\\dq]*+(?:/[\\dq]*+){0,2}+(?: .*)?|\\d/[\\dq/]*+");

    @Override
    public AnswerForm name() {
        return AnswerForm.FEN;
    }

    @Override
    public int itemCount(DataLine line) {
        return Fen.find(line.body()).map(Fen::size).orElse(0);
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        return new Reader() {
            @Override
            public boolean wants(DataLine line) {
                return itemCount(line) > 0
                        || (layout.isMain(name())
                                && CUT_SHORT.matcher(line.body()).matches());
            }

            @Override
            public void take(DataLine line) {
                Optional<Fen> fen = Fen.find(line.body());
                int ranks = fen.map(Fen::size).orElseGet(() -> line.body().split("/", -1).length);
                Optional<Reason> flaw = ranks == layout.size()
                        ? fen.flatMap(Fen::flaw)
                        : Optional.of(Reason.of("row-count", "fault.row-count", ranks, layout.size()));
                answers.accept(new QueensAnswer(
                        name(),
                        line.lineNumber(),
                        fen.map(Fen::queens).orElse(List.of()),
                        queen -> line.lineNumber(),
                        flaw));
            }

            @Override
            public Message details() {
                return Message.of("form.fen");
            }

            @Override
            public Optional<Coords> coords() {
                return Optional.of(Coords.CHESS);
            }
        };
    }
}
