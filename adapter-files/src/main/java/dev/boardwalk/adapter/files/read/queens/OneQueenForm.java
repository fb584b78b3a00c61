package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;

/** The board of one square, in which the other forms all come down to a single symbol. */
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
