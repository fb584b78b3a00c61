package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.notation.QueensIds;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Attack;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A toy puzzle: one queen in each row and column, none on a blocked square, and no two touching. This is all its code. */
record KingsPuzzles() implements PuzzleType {
    private static final String PREFIX = "1k";

    record Board(int size, List<Square> blocked) implements PuzzleBoard {
        @Override
        public List<Attack> attacks() {
            return Attack.TOUCHING;
        }

        @Override
        public List<Rule> hardestRuleByLevel() {
            return List.of(Rule.LAST_SQUARE, Rule.ATTACKS_ALL);
        }
    }

    @Override
    public String code() {
        return "kings";
    }

    @Override
    public Message text(String part, Object... arguments) {
        return ToyWords.of("Kings " + part);
    }

    @Override
    public Limit sizes() {
        return new Limit("limit.puzzle", 5, 9);
    }

    @Override
    public List<Level> levels() {
        return List.of(Level.EASY, Level.MEDIUM);
    }

    /** Blocks squares at random until the board happens to have the level. */
    @Override
    public Optional<PuzzleBoard> make(int size, Level level, RandomGenerator random, Budget budget) {
        return Stream.<PuzzleBoard>generate(() -> new Board(
                        size,
                        Dimensions.square(size)
                                .squares()
                                .filter(square -> random.nextInt(size) > 2)
                                .toList()))
                .filter(board -> Grader.grade(board).equals(Optional.of(level)))
                .findFirst();
    }

    @Override
    public boolean isTypeOf(PuzzleBoard board) {
        return board instanceof Board;
    }

    @Override
    public String idOf(PuzzleBoard board) {
        return PREFIX + QueensIds.of(board);
    }

    @Override
    public boolean looksLikeAnId(String text) {
        return text.startsWith(PREFIX);
    }

    @Override
    public PuzzleBoard boardOf(String id) {
        PuzzleBoard squares = QueensIds.parse(id.replace(PREFIX, ""));
        return new Board(squares.size(), squares.blocked());
    }

    @Override
    public Example example() {
        return new Example(boardOf("1k5--ac"), List.of());
    }
}
