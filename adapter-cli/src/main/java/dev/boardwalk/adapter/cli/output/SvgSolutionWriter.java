package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.svg.QueensSvg;
import dev.boardwalk.application.input.BadInputException;
import dev.boardwalk.application.port.in.Solving;
import java.util.ArrayList;
import java.util.List;

/** A picture of one solution, or a sheet of a list. A sheet's size comes first in the file, so the list is held back. */
final class SvgSolutionWriter implements SolutionWriter {
    private static final int MOST_ON_A_SHEET = 5000;

    private final Output out;
    private final QueensSvg picture;
    private final boolean list;
    private final List<Solving.Solution> solutions = new ArrayList<>();

    SvgSolutionWriter(Output out, QueensSvg picture, boolean list) {
        this.out = out;
        this.picture = picture;
        this.list = list;
    }

    @Override
    public void write(Solving.Solution solution) {
        if (solutions.size() == MOST_ON_A_SHEET) {
            throw new BadInputException("cli.sheet-full", MOST_ON_A_SHEET);
        }
        solutions.add(solution);
    }

    @Override
    public void finish() {
        if (solutions.isEmpty()) {
            return;
        }
        if (list) {
            picture.sheet(
                    out,
                    solutions.stream()
                            .map(solution -> new QueensSvg.Panel(caption(solution), solution.placement()))
                            .toList());
        } else {
            picture.board(out, solutions.get(0).placement());
        }
    }

    private static String caption(Solving.Solution solution) {
        return solution.number()
                + (solution.family().isPresent() ? " (" + solution.family().getAsInt() + ")" : "");
    }
}
