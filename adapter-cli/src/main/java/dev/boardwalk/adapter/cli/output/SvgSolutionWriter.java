package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.svg.QueensSvg;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Writes N-Queens solutions as SVG: one large board for a single solution, or a sheet of small boards for a list. An
 * SVG file begins with its size, so nothing is written until all the solutions are known.
 */
final class SvgSolutionWriter implements SolutionWriter {
    private static final int MAX_BOARDS_PER_SHEET = 5000;

    private final Output out;
    private final QueensProblem problem;
    private final SquareNotation notation;
    private final boolean isList;
    private final List<QueensSvg.Panel> panels = new ArrayList<>();

    SvgSolutionWriter(Output out, QueensProblem problem, SquareNotation notation, boolean isList) {
        this.out = out;
        this.problem = problem;
        this.notation = notation;
        this.isList = isList;
    }

    @Override
    public void write(long number, SolveQueens.Solution solution) {
        if (panels.size() == MAX_BOARDS_PER_SHEET) {
            throw new BadInputException("cli.sheet-full", MAX_BOARDS_PER_SHEET);
        }
        String caption = number
                + (solution.family().isPresent() ? " (" + solution.family().getAsInt() + ")" : "");
        panels.add(new QueensSvg.Panel(caption, problem, Optional.of(solution.placement())));
    }

    @Override
    public void finish() {
        if (isList && !panels.isEmpty()) {
            QueensSvg.sheet(out, panels);
        } else if (!panels.isEmpty()) {
            QueensSvg.board(out, panels.get(0), notation);
        }
    }
}
