package dev.boardwalk.application.play;

import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.SquareSet;
import dev.boardwalk.domain.deduction.Unit;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns a hint in a timed puzzle into pages that give away more and more: where to look, and then each step of the
 * reasoning.
 *
 * <p>A <em>deduction</em> is one piece of reasoning about some <em>units</em>, which are rows, columns or regions. A
 * direct one needs one sentence. A <em>supposition</em> tries a queen on a square, and follows the steps that she
 * forces until a unit has no square left.
 */
final class HintPages {

    private HintPages() {}

    static PuzzleHint of(Hint<List<Deduction>> hint, Marks marks) {
        if (hint instanceof Hint.Mistake<List<Deduction>> mistake) {
            return aboutOneSquare(
                    marks.at(mistake.square()) == Mark.PIECE ? "hint.wrong-queen" : "hint.wrong-cross",
                    mistake.square(),
                    Mark.EMPTY);
        }
        Hint.Play<List<Deduction>> next = (Hint.Play<List<Deduction>>) hint;
        if (next.reason().isEmpty()) {
            return aboutOneSquare("hint.free-choice", next.square(), Mark.PIECE);
        }
        Deduction deduction = next.reason().get(0);
        List<PuzzleHint.Page> pages = deduction.steps().isEmpty() ? direct(deduction) : supposition(deduction);
        return deduction.place().isEmpty()
                ? new PuzzleHint(pages, deduction.remove().squares(), Mark.CROSS)
                : new PuzzleHint(pages, deduction.place().squares(), Mark.PIECE);
    }

    private static PuzzleHint aboutOneSquare(String key, Square square, Mark mark) {
        return new PuzzleHint(
                List.of(new PuzzleHint.Page(Message.of(key, square), List.of(), List.of(square), Map.of(), Map.of())),
                List.of(square),
                mark);
    }

    private static List<PuzzleHint.Page> direct(Deduction deduction) {
        return List.of(
                whereToLook("hint.look-at", deduction.units()),
                page(DeductionWords.of(deduction).message(), deduction, Map.of()));
    }

    /** Each step gets a page, on which the marks of the steps before it stay in view. */
    private static List<PuzzleHint.Page> supposition(Deduction deduction) {
        Square supposed = deduction.remove().squares().get(0);
        List<Message> sentences = DeductionWords.sentences(deduction);
        List<PuzzleHint.Page> pages = new ArrayList<>();
        pages.add(whereToLook("hint.suppose-in", List.of(new Unit(Unit.Kind.ROW, supposed.row()))));
        Map<Square, Mark> earlier = new HashMap<>();
        for (int i = 0; i < deduction.steps().size(); i++) {
            Deduction step = deduction.steps().get(i);
            pages.add(page(sentences.get(i), step, earlier));
            earlier.putAll(marksOn(step.remove(), Mark.CROSS));
            earlier.putAll(marksOn(step.place(), Mark.PIECE));
        }
        pages.add(page(sentences.get(sentences.size() - 1), deduction, earlier));
        return pages;
    }

    private static PuzzleHint.Page whereToLook(String key, List<Unit> units) {
        return new PuzzleHint.Page(Message.of(key, DeductionWords.units(units)), units, List.of(), Map.of(), Map.of());
    }

    private static PuzzleHint.Page page(Message text, Deduction deduction, Map<Square, Mark> earlier) {
        Map<Square, Mark> proposed = deduction.place().isEmpty()
                ? marksOn(deduction.remove(), Mark.CROSS)
                : marksOn(deduction.place(), Mark.PIECE);
        return new PuzzleHint.Page(
                text,
                Stream.concat(deduction.units().stream(), deduction.within().stream())
                        .toList(),
                deduction.because().squares(),
                proposed,
                Map.copyOf(earlier));
    }

    private static Map<Square, Mark> marksOn(SquareSet squares, Mark mark) {
        return squares.squares().stream().collect(Collectors.toUnmodifiableMap(square -> square, square -> mark));
    }
}
