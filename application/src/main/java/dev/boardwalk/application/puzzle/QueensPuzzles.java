package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.notation.QueensIds;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.puzzle.PuzzleMaker;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The type of puzzle that is N-Queens with some queens given and some squares blocked. It supplies the sizes, levels,
 * IDs and generator to the code that all puzzles share.
 */
public record QueensPuzzles() implements PuzzleType {
    @Override
    public String code() {
        return "queens";
    }

    @Override
    public Limit sizes() {
        return Limit.QUEENS_GAME;
    }

    @Override
    public List<Level> levels() {
        return List.of(Level.EASY, Level.MEDIUM, Level.HARD);
    }

    /** The stored scores and games have codes such as "easy-puzzle". */
    @Override
    public GameKind kind(Optional<Level> level) {
        GameKind usual = PuzzleType.super.kind(level);
        return new GameKind(usual.code().replace(code(), "puzzle"), usual.name(), QueensProblem.class);
    }

    @Override
    public Optional<PuzzleBoard> make(int size, Level level, RandomGenerator random, Budget budget) {
        return Optional.of(PuzzleMaker.make(size, level, random)
                .orElseThrow(() -> new BadInputException("puzzle.too-small", size, Levels.name(level))));
    }

    @Override
    public boolean isTypeOf(PuzzleBoard board) {
        return board instanceof QueensProblem;
    }

    @Override
    public String idOf(PuzzleBoard board) {
        return QueensIds.of(board);
    }

    @Override
    public boolean looksLikeAnId(String text) {
        return QueensIds.matches(text);
    }

    @Override
    public PuzzleBoard boardOf(String id) {
        return QueensIds.parse(id);
    }

    /** Almost any letters spell out some board, so a typing slip would otherwise go unnoticed. */
    @Override
    public boolean idsNeedOneSolution() {
        return true;
    }

    @Override
    public Example example() {
        return new Example(QueensIds.parse("4-e-cib"), List.of());
    }
}
