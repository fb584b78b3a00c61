package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Everything that is particular to one type of puzzle, such as the region puzzle: its words, its IDs and its generator.
 * Its rules are those of its {@link PuzzleBoard}s. Solving, explaining, playing, saving, timing and drawing are written
 * once, for all types.
 */
public interface PuzzleType {
    /** Its name in commands, stored files and JSON, which never changes. */
    String code();

    /** The word that its commands begin with. The <em>variants</em> of a puzzle share one, and have a line of the menu together. */
    default String command() {
        return code();
    }

    /** How many queens a row needs. Users choose among the variants by this number. */
    default int stars() {
        return 1;
    }

    /** One of its texts, which the message bundles hold under a key such as {@code puzzle.title.regions}. */
    default Message text(String part, Object... arguments) {
        return Message.of("puzzle." + part + "." + command(), arguments);
    }

    default Message title() {
        return text("title");
    }

    default Message rules() {
        return text("rules");
    }

    /** The reasoning that a level needs, in a sentence or two. */
    default Message needs(Level level) {
        return text("needs-" + Levels.code(level));
    }

    /** The sizes in which it is made. */
    Limit sizes();

    /** The size that is made unless the user asks for another. */
    default int usualSize() {
        return 8;
    }

    /** The daily puzzle of a user who names only its size or only its level, and of every day unless the type has a week. */
    default SizeAndLevel usualDaily() {
        return new SizeAndLevel(usualSize(), Level.MEDIUM);
    }

    default SizeAndLevel dailyOn(DayOfWeek day) {
        return usualDaily();
    }

    /** The puzzles of its first pack, each of which teaches one rule. */
    default List<Pack.Entry> lessons() {
        return List.of();
    }

    /** The levels at which it is made, from the easiest up. */
    List<Level> levels();

    /** The kind of game under which the scores of one level are kept. A board with several solutions has no level. */
    default GameKind kind(Optional<Level> level) {
        return new GameKind(
                level.map(Levels::code).orElse("ungraded") + "-" + code(),
                Message.of("kind.puzzle", title(), Levels.name(level)),
                PuzzleBoard.class);
    }

    /** The level of a kind of game, if that is one of this type's. */
    default Optional<Level> levelOf(GameKind kind) {
        return levels().stream()
                .filter(level -> kind(Optional.of(level)).equals(kind))
                .findFirst();
    }

    /** Makes a board that has exactly one solution and needs exactly this level, unless the budget runs out. */
    Optional<PuzzleBoard> make(int size, Level level, RandomGenerator random, Budget budget);

    boolean isTypeOf(PuzzleBoard board);

    /** The squares of a board of any variant, under the rules of this one. */
    default PuzzleBoard withOwnRules(PuzzleBoard board) {
        return board;
    }

    /** The text by which users share a board. It spells the whole board out, and its format never changes. */
    String idOf(PuzzleBoard board);

    /** Whether the text is meant as an ID of this type, although it may be damaged. */
    boolean looksLikeAnId(String text);

    /** The board that an ID spells out, good puzzle or not. Any other text causes a {@link BadInputException}. */
    PuzzleBoard boardOf(String id);

    /** Whether an ID is refused unless it has exactly one solution, since it has then most likely been mistyped. */
    default boolean idsNeedOneSolution() {
        return false;
    }

    /** The address of a web page on which the board can be played, if there is one that can show it. */
    default Optional<String> linkTo(PuzzleBoard board) {
        return Optional.empty();
    }

    /** Names the parts of a board for programs. */
    default void describe(PuzzleBoard board, BoardFields fields) {
        fields.putSquares("given", board.given());
        fields.putSquares("blocked", board.blocked());
    }

    /** A small unsolved board, which shows a newcomer what the puzzle looks like. */
    Example example();

    /** Counts a board's solutions, unless the budget runs out. A type may know a faster way than finding each. */
    default Optional<BigInteger> count(PuzzleBoard board, long memoryBytes, Budget budget) {
        return SolutionSearch.count(Position.start(board), budget);
    }

    /** Receives the named parts of a board. */
    interface BoardFields {
        void putSquares(String name, List<Square> squares);

        void putRows(String name, List<String> rows);

        void putNumber(String name, int number);
    }

    /** A board, and some queens that a player has put on it. */
    record Example(PuzzleBoard board, List<Square> queens) {}
}
