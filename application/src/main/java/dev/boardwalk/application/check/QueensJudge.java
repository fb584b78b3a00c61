package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.UnsureException;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ClashWords;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensFault;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks one file's answers to N-Queens as they are read, and counts the valid, invalid, duplicate and missing ones. */
final class QueensJudge {
    private final String file;
    private final QueensProblem problem;
    private final Set<Square> blocked;
    private final boolean orderIsGuessed;
    private final Optional<SeenSolutions> seen;
    private final FaultCollector collector;
    private final SquareNotation notation;
    private final QueensFaultPatterns patterns = new QueensFaultPatterns();

    /**
     * Makes the judge for one file.
     *
     * @param coords how squares are to be named in the faults
     * @param orderIsGuessed whether the file's pairs may be meant with the row and the column exchanged
     */
    QueensJudge(
            String file,
            QueensProblem problem,
            CheckAnswers.QueensRequest request,
            Optional<Coords> coords,
            boolean orderIsGuessed,
            FaultCollector collector) {
        this.file = file;
        this.problem = problem;
        this.orderIsGuessed = orderIsGuessed;
        this.collector = collector;
        // Many squares have the same hash code, which makes Set.copyOf very slow on a large board.
        blocked = new HashSet<>(problem.blocked());
        seen = request.all() ? Optional.of(new SeenSolutions(problem, request.distinct())) : Optional.empty();
        notation = SquareNotation.forQueens(problem.size(), coords);
    }

    QueensProblem problem() {
        return problem;
    }

    SquareNotation notation() {
        return notation;
    }

    void judge(QueensAnswer answer) {
        if (answer.flaw().isPresent()) {
            collector.invalid(fault(answer.line(), answer.flaw().get(), List.of()));
            return;
        }
        Optional<QueensFault> brokenRule = QueensFault.find(problem.size(), answer.queens());
        if (brokenRule.isPresent()) {
            collector.invalid(codeOf(brokenRule.get()), () -> explain(answer, brokenRule.get()));
            addToPatterns(answer);
            return;
        }
        Optional<Fault> fault = faultOnThisBoard(answer);
        if (fault.isPresent()) {
            collector.invalid(fault.get());
        } else if (seen.isEmpty()) {
            collector.valid();
        } else {
            count(answer, seen.get());
        }
    }

    /** An answer is tallied by its first fault, but a pattern must hold for all of them. */
    private void addToPatterns(QueensAnswer answer) {
        if (patterns.hasMixedLines()) {
            return;
        }
        if (answer.queens().stream().allMatch(notation.dimensions()::contains)
                && (problem.isEmpty()
                        || faultOnThisBoard(answer.line(), answer.queens()).isEmpty())) {
            patterns.addAttacksAmong(answer.queens());
        } else {
            patterns.ruleOutACommonLine();
        }
    }

    private void count(QueensAnswer answer, SeenSolutions solutions) {
        switch (solutions.add(answer)) {
            case NEW -> collector.valid();
            case DUPLICATE ->
                collector.duplicate(() -> fault(
                        answer.line(),
                        Reason.of(
                                "duplicate",
                                solutions.isByFamily() ? "fault.same-family" : "fault.duplicate",
                                Integer.toString(solutions.firstLineOf(answer))),
                        answer.queens()));
            // A file that lists its solutions and then draws some of them shows those again, and claims no more.
            case IN_ANOTHER_FORM -> {}
        }
    }

    /** The fault of a solution that ignores a given queen or a blocked square. */
    private Optional<Fault> faultOnThisBoard(QueensAnswer answer) {
        if (problem.isEmpty()) {
            return Optional.empty();
        }
        Optional<Fault> fault = faultOnThisBoard(answer.line(), answer.queens());
        if (orderIsGuessed
                && fault.isPresent()
                        != faultOnThisBoard(
                                        answer.line(),
                                        answer.queens().stream()
                                                .map(Square::transposed)
                                                .toList())
                                .isPresent()) {
            throw new UnsureException(file, answer.line(), Message.of("file.which-order"));
        }
        return fault;
    }

    private Optional<Fault> faultOnThisBoard(int line, List<Square> queens) {
        Set<Square> taken = new HashSet<>(queens);
        return Stream.concat(
                        problem.given().stream()
                                .filter(given -> !taken.contains(given))
                                .map(given -> fault(
                                        line,
                                        Reason.of("given-missing", "fault.given-missing", given),
                                        List.of(given))),
                        queens.stream()
                                .filter(blocked::contains)
                                .map(queen -> fault(
                                        line, Reason.of("blocked", "fault.queen-blocked", queen), List.of(queen))))
                .findFirst();
    }

    private static String codeOf(QueensFault fault) {
        if (fault instanceof QueensFault.Attacked attacked) {
            return isOnOneSquare(attacked.clash()) ? "same-square" : "attack";
        }
        return fault instanceof QueensFault.OffBoard ? "off-board" : "queen-count";
    }

    private static boolean isOnOneSquare(Clash clash) {
        return clash.attacker().equals(clash.victim());
    }

    private Fault explain(QueensAnswer answer, QueensFault fault) {
        String code = codeOf(fault);
        List<Square> queens = answer.queens();
        if (fault instanceof QueensFault.Attacked attacked) {
            Clash clash = attacked.clash();
            Reason reason = isOnOneSquare(clash)
                    ? Reason.of(code, "fault.same-square", clash.victim())
                    : Reason.of(code, "fault.attack", clash.attacker(), clash.victim(), ClashWords.sharedLine(clash));
            return new Fault(
                    OptionalInt.of(answer.lines().applyAsInt(attacked.queen())),
                    reason,
                    notation,
                    List.of(clash.attacker(), clash.victim()),
                    FaultCollector.toDraw(notation.dimensions(), queens),
                    1);
        }
        if (fault instanceof QueensFault.OffBoard offBoard) {
            Reason reason = Reason.of(code, "fault.off-board", offBoard.queen() + 1, notation.dimensions());
            return fault(answer.lines().applyAsInt(offBoard.queen()), reason, List.of(queens.get(offBoard.queen())));
        }
        return fault(answer.line(), Reason.of(code, "fault.queen-count", queens.size(), problem.size()), List.of());
    }

    private Fault fault(int line, Reason reason, List<Square> squares) {
        return new Fault(OptionalInt.of(line), reason, notation, List.copyOf(squares));
    }

    /** Reports the solutions that the file lacks, of the {@code total} that it had to hold. */
    void findMissing(long total, Budget budget) {
        SeenSolutions solutions = seen.orElseThrow();
        long missing = total - solutions.count();
        collector.missing(
                missing,
                solutions.firstMissing(Math.min(missing, FaultCollector.KEPT_WHEN_CHECKING_ALL), budget).stream()
                        .map(this::missing)
                        .toList());
        if (missing > 1 && !solutions.isByFamily()) {
            QueensFaultPatterns.unusedFirstColumns(problem, solutions.firstColumns(), budget)
                    .ifPresent(collector::pattern);
        }
    }

    void findPatterns() {
        if (collector.everyFaultIs("attack")) {
            patterns.commonLine().ifPresent(collector::pattern);
        }
    }

    private Fault missing(Placement solution) {
        List<Square> queens =
                List.copyOf(QueensAnswer.squares(problem.size(), row -> new Square(row, solution.column(row))));
        String columns = queens.stream()
                .map(queen -> Integer.toString(queen.col() + notation.base()))
                .collect(Collectors.joining(" "));
        return new Fault(OptionalInt.empty(), Reason.of("missing", "fault.missing", columns), notation, queens);
    }
}
