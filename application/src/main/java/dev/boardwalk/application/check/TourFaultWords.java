package dev.boardwalk.application.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourFault;
import java.util.List;

/** The words for what is wrong with a path. */
final class TourFaultWords {
    /**
     * A fault in words.
     *
     * @param step the step whose line is named
     * @param drawn how many of the path's squares a picture of it shows
     */
    record Told(Reason reason, List<Square> squares, int step, int drawn) {}

    private TourFaultWords() {}

    /** Steps are numbered from {@code first}, as the file numbers them. */
    static Told tell(TourFault fault, int first, int length) {
        if (fault instanceof TourFault.IllegalJump jump) {
            Reason reason = Reason.of(
                    "illegal-jump",
                    "fault.illegal-jump",
                    first + jump.step() - 1,
                    first + jump.step(),
                    jump.from(),
                    jump.to());
            return new Told(reason, List.of(jump.from(), jump.to()), jump.step(), jump.step() + 1);
        }
        if (fault instanceof TourFault.Repeated again) {
            Reason reason = Reason.of(
                    "repeated", "fault.repeated", again.square(), first + again.firstStep(), first + again.step());
            return new Told(reason, List.of(again.square()), again.step(), again.step());
        }
        if (fault instanceof TourFault.OffBoard off) {
            return new Told(
                    Reason.of("off-board", "fault.step.off-board", first + off.step()),
                    List.of(off.square()),
                    off.step(),
                    off.step());
        }
        if (fault instanceof TourFault.OnBlocked on) {
            return new Told(
                    Reason.of("blocked", "fault.blocked", first + on.step(), on.square()),
                    List.of(on.square()),
                    on.step(),
                    on.step() + 1);
        }
        if (fault instanceof TourFault.Missed missed) {
            Message squares = missed.first().stream()
                    .map(square -> Message.of("list.one", square))
                    .reduce((some, one) -> Message.of("list.more", some, one))
                    .orElseThrow();
            Message listed = missed.count() > missed.first().size() ? Message.of("list.cut-short", squares) : squares;
            return new Told(
                    Reason.of("missed", "fault.missed", missed.count(), listed), missed.first(), length - 1, length);
        }
        if (fault instanceof TourFault.WrongStart wrong) {
            return new Told(
                    Reason.of("wrong-start", "fault.wrong-start", wrong.start(), wrong.wanted()),
                    List.of(wrong.start()),
                    0,
                    0);
        }
        TourFault.NotClosed open = (TourFault.NotClosed) fault;
        return new Told(
                Reason.of("not-closed", "fault.not-closed", open.end(), open.start()),
                List.of(open.end(), open.start()),
                length - 1,
                length);
    }
}
