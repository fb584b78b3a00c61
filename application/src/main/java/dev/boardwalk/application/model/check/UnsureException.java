package dev.boardwalk.application.model.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import java.util.List;

/** A file cannot be judged with confidence, so it gets no verdict. */
public final class UnsureException extends BadInputException {
    public UnsureException(String file, int line, Message why) {
        super("file.unsure", file, Integer.toString(line), why);
    }

    /** Says what would settle the first doubt, and shows the lines of all. */
    public UnsureException(String file, List<Doubt> doubts) {
        this(
                file,
                doubts.get(0).line(),
                doubts.stream()
                        .map(doubt -> Message.of("unsure.line", Integer.toString(doubt.line()), doubt.text()))
                        .distinct()
                        .reduce(doubts.get(0).why(), (before, next) -> Message.of("unsure.next-line", before, next)));
    }
}
