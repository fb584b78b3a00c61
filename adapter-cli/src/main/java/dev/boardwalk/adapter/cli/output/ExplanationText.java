package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.deduction.Deduction;
import java.util.List;

/**
 * Writes the deductions that solve a puzzle as numbered lines, for {@code --explain}. A deduction is one step of
 * reasoning, which places a queen or rules out squares. One kind supposes a queen on a square and follows that to a
 * contradiction, and its steps get an indented line each.
 */
public final class ExplanationText {
    private ExplanationText() {}

    public static void write(Output out, List<Deduction> deductions, Messages messages, SquareNotation notation) {
        if (deductions.isEmpty()) {
            return;
        }
        Messages named = messages.withSquareNames(notation);
        if (notation.written() != Coords.CHESS) {
            out.line(named.say("cli.explain.squares", notation.convention()));
        }
        int width = Output.digits(deductions.size());
        for (int i = 0; i < deductions.size(); i++) {
            List<Message> sentences = DeductionWords.sentences(deductions.get(i));
            out.spaces(width - Output.digits(i + 1)).number(i + 1).text(". ").line(named.say(sentences.get(0)));
            sentences.stream().skip(1).forEach(sentence -> out.spaces(width + 4).line(named.say(sentence)));
        }
    }
}
