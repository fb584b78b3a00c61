package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.port.in.PlayPuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Advice;
import dev.boardwalk.domain.deduction.Adviser;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.SquareSet;
import dev.boardwalk.domain.deduction.Unit;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Starts puzzles, and turns the {@link Adviser}'s advice into the pages of a hint. */
public final class PuzzleCoach implements PlayPuzzles {
    private static final Optional<Duration> HINT_TIME_LIMIT = Optional.of(Duration.ofSeconds(5));

    private final Deadlines deadlines;
    private final Provider<Clock> clock;

    @Inject
    public PuzzleCoach(Deadlines deadlines, Provider<Clock> clock) {
        this.deadlines = deadlines;
        this.clock = clock;
    }

    @Override
    public PuzzleInPlay start(Puzzle puzzle) {
        return new PuzzleInPlay(
                puzzle,
                FreePlay.start(puzzle.board()),
                LocalDateTime.now(clock.get()).truncatedTo(ChronoUnit.SECONDS),
                Duration.ZERO,
                false);
    }

    @Override
    public Optional<PuzzleHint> hint(FreePlay play) {
        return Adviser.advise(
                        play.board(),
                        play.squaresWith(Mark.QUEEN),
                        play.squaresWith(Mark.CROSS),
                        deadlines.after(HINT_TIME_LIMIT))
                .map(advice -> hint(advice, play.board()));
    }

    private static PuzzleHint hint(Advice advice, PuzzleBoard board) {
        if (advice instanceof Advice.WrongQueen wrong) {
            return aboutOneSquare("hint.wrong-queen", wrong.square(), Mark.EMPTY);
        }
        if (advice instanceof Advice.WrongCross wrong) {
            return aboutOneSquare("hint.wrong-cross", wrong.square(), Mark.EMPTY);
        }
        if (advice instanceof Advice.FreeChoice choice) {
            return aboutOneSquare("hint.free-choice", choice.square(), Mark.QUEEN);
        }
        Deduction deduction = ((Advice.Next) advice).deduction();
        List<PuzzleHint.Page> pages =
                deduction.steps().isEmpty() ? direct(deduction, board) : supposition(deduction, board);
        return deduction.place().isEmpty()
                ? new PuzzleHint(pages, deduction.remove().squares(), Mark.CROSS)
                : new PuzzleHint(pages, deduction.place().squares(), Mark.QUEEN);
    }

    private static PuzzleHint aboutOneSquare(String key, Square square, Mark mark) {
        return new PuzzleHint(
                List.of(new PuzzleHint.Page(
                        Message.of(key, square), Set.of(square), List.of(square), Map.of(), Map.of())),
                List.of(square),
                mark);
    }

    private static List<PuzzleHint.Page> direct(Deduction deduction, PuzzleBoard board) {
        return List.of(
                whereToLook("hint.look-at", deduction.units(), board),
                page(DeductionWords.of(deduction).message(), deduction, Map.of(), board));
    }

    /** Each step gets a page, on which the marks of the steps before it stay in view. */
    private static List<PuzzleHint.Page> supposition(Deduction deduction, PuzzleBoard board) {
        Square supposed = deduction.remove().squares().get(0);
        List<Message> sentences = DeductionWords.sentences(deduction);
        List<PuzzleHint.Page> pages = new ArrayList<>();
        pages.add(whereToLook("hint.suppose-in", List.of(new Unit(Unit.Kind.ROW, supposed.row())), board));
        Map<Square, Mark> earlier = new HashMap<>();
        for (int i = 0; i < deduction.steps().size(); i++) {
            Deduction step = deduction.steps().get(i);
            pages.add(page(sentences.get(i), step, earlier, board));
            earlier.putAll(marksOn(step.remove(), Mark.CROSS));
            earlier.putAll(marksOn(step.place(), Mark.QUEEN));
        }
        pages.add(page(sentences.get(sentences.size() - 1), deduction, earlier, board));
        return pages;
    }

    private static PuzzleHint.Page whereToLook(String key, List<Unit> units, PuzzleBoard board) {
        return new PuzzleHint.Page(
                Message.of(key, DeductionWords.units(units)), squaresOf(units, board), List.of(), Map.of(), Map.of());
    }

    private static PuzzleHint.Page page(
            Message text, Deduction deduction, Map<Square, Mark> earlier, PuzzleBoard board) {
        Map<Square, Mark> proposed = deduction.place().isEmpty()
                ? marksOn(deduction.remove(), Mark.CROSS)
                : marksOn(deduction.place(), Mark.QUEEN);
        return new PuzzleHint.Page(
                text,
                squaresOf(deduction.units(), board),
                deduction.because().squares(),
                proposed,
                Map.copyOf(earlier));
    }

    private static Map<Square, Mark> marksOn(SquareSet squares, Mark mark) {
        return squares.squares().stream().collect(Collectors.toUnmodifiableMap(square -> square, square -> mark));
    }

    private static Set<Square> squaresOf(List<Unit> units, PuzzleBoard board) {
        return IntStream.range(0, board.size() * board.size())
                .mapToObj(board.dimensions()::squareAt)
                .filter(square -> units.stream().anyMatch(unit -> unit.contains(square, board)))
                .collect(Collectors.toUnmodifiableSet());
    }
}
