package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads the answer to N-Queens for N = 1, which is a single symbol such as {@code 1} or {@code Q}. That is too little
 * for the other forms to recognise. {@link DetectedFormat} has checked the symbol already, so this form accepts any
 * line.
 */
final class OneQueenForm implements QueensForm {
    @Override
    public AnswerForm name() {
        return AnswerForm.COLUMNS;
    }

    @Override
    public int itemCount(DataLine line) {
        return 1;
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        return new Reader() {
            @Override
            public boolean wants(DataLine line) {
                return true;
            }

            @Override
            public void take(DataLine line) {
                answers.accept(QueensAnswer.onOneLine(name(), line.lineNumber(), List.of(new Square(0, 0))));
            }

            @Override
            public Message details() {
                return Message.of("form.one-queen");
            }
        };
    }
}
