package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * Writes what solving a puzzle showed, for the {@code solve} commands: whether it has one solution or several, how hard
 * it is, and the steps of reasoning that solve it.
 *
 * @param explained whether {@code --explain} asked for those steps
 */
record AnalysisWriter(Analysis analysis, boolean explained) {
    /** Adds its fields to a JSON object, in which the caller has already put the field {@code result}. */
    void putInto(JsonLines json) {
        List<List<Square>> solutions = analysis.solutions();
        if (!solutions.isEmpty()) {
            json.put("unique", solutions.size() == 1);
            analysis.level().ifPresent(level -> json.put("level", Levels.code(level)));
            json.putSolution("queens", "squares", solutions.get(0));
        }
        if (solutions.size() > 1) {
            json.putSolution("another", "anotherSquares", solutions.get(1));
        }
        if (explained) {
            json.putDeductions("deductions", analysis.deductions());
        }
    }

    /** Writes the reasoning and its conclusion. The caller writes the solutions after them. */
    void writeText(Output out, Messages messages, SquareNotation notation) {
        ExplanationText.write(out, analysis.deductions(), messages, notation);
        analysis.emptied()
                .ifPresent(unit -> out.line(messages.withSquareNames(notation)
                        .say("cli.explain.emptied", DeductionWords.units(List.of(unit)))));
        if (analysis.solutions().size() == 1) {
            out.line(messages.say("cli.one-solution", Levels.name(analysis.level())));
        } else if (analysis.solutions().size() > 1) {
            out.line(messages.say("puzzle.several-solutions"));
        }
    }
}
