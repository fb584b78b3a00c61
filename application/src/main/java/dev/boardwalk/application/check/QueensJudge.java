package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ConflictWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensFault;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Checks one file's answers to N-Queens as they are read, and counts the valid, invalid, duplicate and missing ones.
 */
final class QueensJudge {
    private final int size;
    private final Optional<SeenSolutions> seen;
    private final FaultCollector collector;
    private final SquareNotation notation;

    /**
     * Makes the judge for one file.
     *
     * @param all whether the file must hold every solution exactly once
     * @param coords how squares are to be named in the faults
     */
    QueensJudge(int size, boolean all, Optional<Coords> coords) {
        this.size = size;
        seen = all ? Optional.of(new SeenSolutions(size)) : Optional.empty();
        collector = new FaultCollector(all);
        notation = SquareNotation.forQueens(size, coords);
    }

    void judge(QueensAnswer answer) {
        Optional<QueensFault> fault =
                answer.flaw().isPresent() ? Optional.empty() : QueensFault.find(size, answer.queens());
        if (answer.flaw().isPresent()) {
            collector.invalid(() -> fault(answer.line(), answer.flaw().get(), List.of(), List.of()));
        } else if (fault.isPresent()) {
            collector.invalid(() -> explain(answer, fault.get()));
        } else {
            OptionalInt earlierLine =
                    seen.isPresent() ? seen.get().add(answer.queens(), answer.line()) : OptionalInt.empty();
            if (earlierLine.isPresent()) {
                collector.duplicate(() -> fault(
                        answer.line(),
                        Reason.of("duplicate", "fault.duplicate", Integer.toString(earlierLine.getAsInt())),
                        answer.queens(),
                        List.of()));
            } else {
                collector.valid();
            }
        }
    }

    private Fault explain(QueensAnswer answer, QueensFault fault) {
        List<Square> queens = answer.queens();
        if (fault instanceof QueensFault.Attacked attacked) {
            Conflict conflict = attacked.conflict();
            Reason reason = conflict.attacker().equals(conflict.victim())
                    ? Reason.of("same-square", "fault.same-square", conflict.victim())
                    : Reason.of(
                            "attack",
                            "fault.attack",
                            conflict.attacker(),
                            conflict.victim(),
                            ConflictWords.sharedLine(conflict));
            return fault(
                    answer.lines().applyAsInt(attacked.queen()),
                    reason,
                    List.of(conflict.attacker(), conflict.victim()),
                    queens);
        }
        if (fault instanceof QueensFault.OffBoard offBoard) {
            Reason reason = Reason.of("off-board", "fault.off-board", offBoard.queen() + 1, notation.dimensions());
            return fault(
                    answer.lines().applyAsInt(offBoard.queen()),
                    reason,
                    List.of(queens.get(offBoard.queen())),
                    List.of());
        }
        return fault(
                answer.line(),
                Reason.of("queen-count", "fault.queen-count", queens.size(), size),
                List.of(),
                List.of());
    }

    private Fault fault(int line, Reason reason, List<Square> squares, List<Square> pieces) {
        return new Fault(
                OptionalInt.of(line),
                reason,
                notation,
                List.copyOf(squares),
                FaultCollector.toDraw(notation.dimensions(), pieces),
                1);
    }

    CheckedFile report(String file, Reading reading) {
        if (collector.answers() == 0) {
            throw BadInputException.inFile(file, Message.of("file.no-answer"));
        }
        seen.ifPresent(solutions -> {
            long missing = solutions.missing();
            collector.missing(
                    missing,
                    solutions.firstMissing(Math.min(missing, FaultCollector.KEPT_WHEN_CHECKING_ALL)).stream()
                            .map(this::missing)
                            .toList());
        });
        return collector.report(file, reading);
    }

    private Fault missing(Placement solution) {
        List<Square> queens = List.copyOf(QueensAnswer.squares(size, row -> new Square(row, solution.column(row))));
        String columns = queens.stream()
                .map(queen -> Integer.toString(queen.col() + notation.base()))
                .collect(Collectors.joining(" "));
        return new Fault(OptionalInt.empty(), Reason.of("missing", "fault.missing", columns), notation, queens);
    }
}
