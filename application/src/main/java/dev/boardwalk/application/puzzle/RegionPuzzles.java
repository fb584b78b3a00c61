package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Pack;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.notation.PuzzLink;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionCounter;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The types of puzzle that need as many queens in each row, column and coloured region, with no two touching. There is a
 * variant for one, two and three, which players call stars. Each supplies the sizes, levels, IDs and generator to the code
 * that all puzzles share.
 */
public sealed interface RegionPuzzles extends PuzzleType {
    record OneStar() implements RegionPuzzles {
        @Override
        public SizeAndLevel dailyOn(DayOfWeek day) {
            return switch (day) {
                case MONDAY -> new SizeAndLevel(7, Level.EASY);
                case TUESDAY -> new SizeAndLevel(8, Level.EASY);
                case WEDNESDAY -> new SizeAndLevel(8, Level.MEDIUM);
                case THURSDAY -> new SizeAndLevel(9, Level.MEDIUM);
                case FRIDAY -> new SizeAndLevel(9, Level.HARD);
                case SATURDAY -> new SizeAndLevel(10, Level.HARD);
                case SUNDAY -> new SizeAndLevel(11, Level.HARD);
            };
        }

        @Override
        public List<Pack.Entry> lessons() {
            return Stream.of(
                            lesson(Rule.LAST_SQUARE, Level.EASY, 5),
                            lesson(Rule.CONFINED, Level.EASY, 5),
                            lesson(Rule.ATTACKS_ALL, Level.MEDIUM, 5),
                            lesson(Rule.GROUP, Level.HARD, 6),
                            lesson(Rule.SUPPOSITION, Level.EXPERT, 5))
                    .flatMap(Function.identity())
                    .toList();
        }

        /** A rule is met on a small board, and then once more on the next size. */
        private static Stream<Pack.Entry> lesson(Rule rule, Level level, int size) {
            return Stream.of(size, size + 1)
                    .map(side -> new Pack.Entry(new SizeAndLevel(side, level), Optional.of(rule)));
        }

        @Override
        public Limit sizes() {
            return new Limit("limit.regions-made", 5, 16);
        }

        @Override
        public Optional<BigInteger> count(PuzzleBoard board, long memoryBytes, Budget budget) {
            return RegionCounter.count(RegionBoard.of(board), memoryBytes, budget);
        }
    }

    /** The variants with several stars have their own words, since they are solved by counting. */
    sealed interface SeveralStars extends RegionPuzzles {
        @Override
        default String code() {
            return command() + stars();
        }

        @Override
        default Message title() {
            return Message.of("puzzle.title.stars", stars());
        }

        @Override
        default Message rules() {
            return Message.of("puzzle.rules.stars", stars());
        }

        @Override
        default Message needs(Level level) {
            return Message.of("puzzle.needs-" + Levels.code(level) + ".stars");
        }
    }

    record TwoStars() implements SeveralStars {
        @Override
        public int stars() {
            return 2;
        }

        @Override
        public Limit sizes() {
            return new Limit("limit.two-stars-made", 9, 14);
        }

        @Override
        public int usualSize() {
            return 10;
        }
    }

    record ThreeStars() implements SeveralStars {
        @Override
        public int stars() {
            return 3;
        }

        @Override
        public Limit sizes() {
            return new Limit("limit.three-stars-made", 13, 15);
        }

        @Override
        public int usualSize() {
            return 14;
        }
    }

    @Override
    default String code() {
        return command();
    }

    @Override
    default String command() {
        return "regions";
    }

    @Override
    default List<Level> levels() {
        return List.of(Level.values());
    }

    @Override
    default Optional<PuzzleBoard> make(int size, Level level, RandomGenerator random, Budget budget) {
        return RegionMaker.make(size, stars(), level, random, budget).map(PuzzleBoard.class::cast);
    }

    @Override
    default boolean isTypeOf(PuzzleBoard board) {
        return board instanceof RegionBoard regions && regions.stars() == stars();
    }

    @Override
    default PuzzleBoard withOwnRules(PuzzleBoard board) {
        return RegionBoard.of(board).withStars(stars());
    }

    @Override
    default String idOf(PuzzleBoard board) {
        return RegionIds.of(RegionBoard.of(board));
    }

    @Override
    default boolean looksLikeAnId(String text) {
        return RegionIds.starsOf(text).equals(OptionalInt.of(stars()));
    }

    @Override
    default PuzzleBoard boardOf(String id) {
        return RegionIds.parse(id);
    }

    @Override
    default Optional<String> linkTo(PuzzleBoard board) {
        return PuzzLink.of(RegionBoard.of(board));
    }

    @Override
    default void describe(PuzzleBoard board, BoardFields fields) {
        fields.putNumber("stars", stars());
        fields.putRows("regions", RegionBoard.of(board).rows());
        fields.putSquares("blocked", board.blocked());
    }

    @Override
    default Example example() {
        return new Example(
                RegionBoard.ofRows(List.of("AAABB", "ACCCB", "ACDDB", "EEEDD", "EEEED")), List.of(new Square(1, 2)));
    }
}
