package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads boards drawn in text blocks, and checks solutions without the solvers' help. */
public final class Boards {
    private Boards() {}

    /** {@code Q} is a given queen and {@code x} a blocked square. */
    public static QueensProblem problem(String drawing) {
        List<String> rows = drawing.replace(" ", "").lines().toList();
        List<Square> given = new ArrayList<>();
        List<Square> blocked = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int col = 0; col < rows.size(); col++) {
                char symbol = rows.get(row).charAt(col);
                if (symbol != '.') {
                    (symbol == 'Q' ? given : blocked).add(new Square(row, col));
                }
            }
        }
        return new QueensProblem(rows.size(), given, blocked);
    }

    /** A game in which the drawn queens were placed from the top down. */
    public static Game game(String drawing) {
        QueensProblem problem = problem(drawing);
        Game game = Game.start(QueensProblem.empty(problem.size()));
        for (Square queen : problem.given()) {
            game = game.place(queen);
        }
        return game;
    }

    public static List<Placement> textbookSolutions(QueensProblem problem) {
        List<Placement> solutions = new ArrayList<>();
        new Backtracking(problem, Budget.UNLIMITED).search(solutions::add);
        return solutions;
    }

    public static boolean solves(Placement placement, QueensProblem problem) {
        int n = problem.size();
        BitSet lines = new BitSet();
        for (int row = 0; row < placement.size(); row++) {
            int col = placement.column(row);
            if (col < 0 || col >= n) {
                return false;
            }
            lines.set(col);
            lines.set(n + row + col);
            lines.set(4 * n + row - col);
        }
        return placement.size() == n
                && lines.cardinality() == 3 * n
                && problem.given().stream().allMatch(placement::hasQueenOn)
                && problem.blocked().stream().noneMatch(placement::hasQueenOn);
    }
}
