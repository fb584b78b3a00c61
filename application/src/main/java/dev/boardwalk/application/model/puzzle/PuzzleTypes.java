package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.time.DayOfWeek;
import java.util.List;

/** The registered types of puzzle, in the order of the menus. */
public record PuzzleTypes(List<PuzzleType> all) {
    /** An unknown code causes an {@link IllegalArgumentException}. */
    public PuzzleType withCode(String code) {
        return all.stream()
                .filter(type -> type.code().equals(code))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no puzzle " + code));
    }

    /** The types that share a command. The first is the usual one. */
    public List<PuzzleType> variants(String command) {
        return all.stream().filter(type -> type.command().equals(command)).toList();
    }

    /** The usual variant of each puzzle. */
    public List<PuzzleType> usualOnes() {
        return all.stream()
                .filter(type -> variants(type.command()).get(0).equals(type))
                .toList();
    }

    /** The puzzle that the home screen offers each day: the first whose daily changes over the week, or else the first of all. */
    public PuzzleType ofTheDay() {
        return all.stream()
                .filter(type -> !type.dailyOn(DayOfWeek.MONDAY).equals(type.dailyOn(DayOfWeek.SUNDAY)))
                .findFirst()
                .orElse(all.get(0));
    }

    public PuzzleType of(PuzzleBoard board) {
        return all.stream().filter(type -> type.isTypeOf(board)).findFirst().orElseThrow();
    }

    /** The type that an ID belongs to. Text that is no ID at all gets the first type, which will say what is wrong. */
    public PuzzleType ofId(String id) {
        return all.stream().filter(type -> type.looksLikeAnId(id)).findFirst().orElse(all.get(0));
    }

    /** The board that an ID spells out. The ID of another puzzle is refused with a message that names that puzzle. */
    public PuzzleBoard boardOf(PuzzleType wanted, String id) {
        PuzzleType found = ofId(id);
        if (!found.command().equals(wanted.command()) && found.looksLikeAnId(id)) {
            throw new BadInputException(found.text("belongs-to", new Message.Quote(id)));
        }
        return wanted.boardOf(id);
    }
}
