package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The layout of a file whose whole answer is the one square of a 1x1 board, such as {@code 1}, {@code Q} or {@code (0,0)}. */
public record OneSquare<A>(AnswerForm form, Function<AnswerLine, A> answer) implements Layout<A> {
    private static final int MOST_LINES = 3;
    private static final int LONGEST_LINE = 200;
    private static final Pattern SQUARE = Pattern.compile(
            "(?:no\\.1)?[\\s|\\[\\](){}\"',:]*+(?:q|a1|[01](?:\\W++[01]){0,3})[\\s|\\[\\](){}\"',:]*+|\\{.*\"(?:queens|path)\":\\[.*");

    /** A lone number is usually a size or a total, so the file must have nothing else but a heading. */
    public static boolean fits(List<AnswerLine> lines, Optional<Dimensions> givenSize) {
        return !lines.isEmpty()
                && lines.size() <= MOST_LINES
                && lines.get(0).number() == 1
                && givenSize.map(size -> size.area() == 1).orElse(true)
                && lines.stream()
                        .allMatch(line -> line.text().length() <= LONGEST_LINE
                                && line.tokens().numbers().allMatch(number -> number == 0 || number == 1))
                && SQUARE.matcher(lines.get(lines.size() - 1).text()).matches();
    }

    @Override
    public Reading reading() {
        return new Reading(form, Optional.of(Dimensions.square(1)), Message.of("form.one-square"));
    }

    /** A list and then a drawing of the square are one answer. */
    @Override
    public Reader open(Findings<A> findings) {
        List<AnswerLine> read = new ArrayList<>();
        return line -> Optional.<Runnable>of(() -> {
                    if (read.add(line) && read.size() == 1) {
                        findings.answer(answer.apply(line), /* isPlain= */ true);
                    }
                })
                .filter(any -> SQUARE.matcher(line.text()).matches());
    }
}
