package dev.boardwalk.application.model.check;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.Optional;

/**
 * What the user says about how the answers in a file are written. Whatever is left empty is inferred from each file.
 *
 * @param form the only way of writing answers that is to be read, such as a grid
 * @param queenSymbol what stands for a queen in a drawing
 * @param encoding the name of the text's character set
 * @param explain whether to note how each line was taken
 * @param puzzle the puzzle that is answered, unless it is plain N-Queens. A right answer to it shows the file's layout
 */
public record ReadOptions(
        Optional<AnswerForm> form,
        Optional<Coords> coords,
        Optional<String> queenSymbol,
        Optional<String> encoding,
        boolean explain,
        Optional<PuzzleBoard> puzzle) {
    public static final ReadOptions INFERRED =
            new ReadOptions(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), false);

    public ReadOptions(
            Optional<AnswerForm> form,
            Optional<Coords> coords,
            Optional<String> queenSymbol,
            Optional<String> encoding,
            boolean explain) {
        this(form, coords, queenSymbol, encoding, explain, Optional.empty());
    }

    public ReadOptions forPuzzle(PuzzleBoard board) {
        return new ReadOptions(form, coords, queenSymbol, encoding, explain, Optional.of(board));
    }

    /** Whether only the file's JSON is to be read, and the text around it skipped. */
    public boolean jsonOnly() {
        return form.equals(Optional.of(AnswerForm.JSON));
    }

    /** Whether answers in this form are to be read. JSON can hold any of the other forms. */
    public boolean allows(AnswerForm candidate) {
        return jsonOnly() || form.orElse(candidate) == candidate;
    }
}
