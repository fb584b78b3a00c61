package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Square;
import java.util.List;

/** Reports how many solutions a puzzle's board has, and the reasoning that was asked for. */
record AnalysisReport(Analysis analysis, boolean explained) {
    boolean hasSeveralSolutions() {
        return analysis.solutions().size() > 1;
    }

    /** Puts the keys that follow {@code result}. */
    void putInto(JsonLines json) {
        List<List<Square>> solutions = analysis.solutions();
        if (!solutions.isEmpty()) {
            json.put("unique", !hasSeveralSolutions());
            analysis.level().ifPresent(level -> json.put("level", Levels.code(level)));
            json.putColumns("queens", solutions.get(0));
        }
        if (hasSeveralSolutions()) {
            json.putColumns("another", solutions.get(1));
        }
        if (explained) {
            json.putDeductions("deductions", analysis.deductions());
        }
    }

    /** Ends the explanation of a board without a solution, if the reasoning got as far as showing why. */
    void writeContradiction(Invocation invocation, SquareNotation notation) {
        analysis.emptied()
                .ifPresent(unit -> invocation
                        .out()
                        .line(invocation
                                .messages()
                                .withSquareNames(notation)
                                .say("cli.explain.emptied", DeductionWords.units(List.of(unit)))));
    }

    Message verdict() {
        return switch (analysis.solutions().size()) {
            case 0 -> Message.of("puzzle.no-solution");
            case 1 -> Message.of("cli.one-solution", Levels.name(analysis.level()));
            default -> Message.of("puzzle.several-solutions");
        };
    }
}
