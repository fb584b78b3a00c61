package dev.boardwalk.application.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourFault;
import java.util.List;

/** Turns a {@link TourFault} into the message and the squares that the report on a checked file shows. */
final class TourFaultWords {
    /**
     * A fault as the report shows it.
     *
     * @param squares the squares at fault
     * @param step the step whose line in the file is reported
     * @param drawn how many of the path's squares the picture of the fault shows
     */
    record Description(Reason reason, List<Square> squares, int step, int drawn) {}

    private TourFaultWords() {}

    /**
     * Describes a fault of a path with {@code length} squares. Steps count from {@code firstNumber}, as in the file.
     */
    static Description describe(TourFault fault, int firstNumber, int length) {
        if (fault instanceof TourFault.IllegalJump jump) {
            Reason reason = Reason.of(
                    "illegal-jump",
                    "fault.illegal-jump",
                    firstNumber + jump.step() - 1,
                    firstNumber + jump.step(),
                    jump.from(),
                    jump.to());
            return new Description(reason, List.of(jump.from(), jump.to()), jump.step(), jump.step() + 1);
        }
        if (fault instanceof TourFault.Repeated repeated) {
            Reason reason = Reason.of(
                    "repeated",
                    "fault.repeated",
                    repeated.square(),
                    firstNumber + repeated.firstStep(),
                    firstNumber + repeated.step());
            return new Description(reason, List.of(repeated.square()), repeated.step(), repeated.step());
        }
        if (fault instanceof TourFault.OffBoard offBoard) {
            return new Description(
                    Reason.of("off-board", "fault.step.off-board", firstNumber + offBoard.step()),
                    List.of(offBoard.square()),
                    offBoard.step(),
                    offBoard.step());
        }
        if (fault instanceof TourFault.OnBlocked onBlocked) {
            return new Description(
                    Reason.of("blocked", "fault.blocked", firstNumber + onBlocked.step(), onBlocked.square()),
                    List.of(onBlocked.square()),
                    onBlocked.step(),
                    onBlocked.step() + 1);
        }
        if (fault instanceof TourFault.Missed missed) {
            Message squares = missed.first().stream()
                    .map(square -> Message.of("list.one", square))
                    .reduce((some, one) -> Message.of("list.more", some, one))
                    .orElseThrow();
            Message listed = missed.count() > missed.first().size() ? Message.of("list.cut-short", squares) : squares;
            return new Description(
                    Reason.of("missed", "fault.missed", missed.count(), listed), missed.first(), length - 1, length);
        }
        if (fault instanceof TourFault.WrongStart wrong) {
            return new Description(
                    Reason.of("wrong-start", "fault.wrong-start", wrong.start(), wrong.wanted()),
                    List.of(wrong.start()),
                    0,
                    0);
        }
        TourFault.NotClosed notClosed = (TourFault.NotClosed) fault;
        return new Description(
                Reason.of("not-closed", "fault.not-closed", notClosed.end(), notClosed.start()),
                List.of(notClosed.end(), notClosed.start()),
                length - 1,
                length);
    }
}
