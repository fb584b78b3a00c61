package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.GameBoard;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.game.Score;

/**
 * One game or puzzle being played: its position, how the player is measured, and the question that they must answer next.
 * It is immutable, so a front end keeps it and passes it back with each action.
 */
public record Match(GameKind kind, Game game, Measure measure, Stage stage) {

    /** The question that the player must answer next, or the result of a game that is over. */
    public enum Stage {
        /** The player is asked for the next square. */
        PLACING,
        /** The game has stopped, and the player is asked whether to undo. */
        ASKING_UNDO,
        /** The player has agreed to undo, and is asked how many steps. */
        ASKING_STEPS,
        WON,
        LOST,
        QUIT
    }

    /** Makes a match at the stage that the position calls for. For example, a stopped game asks whether to undo. */
    public static Match of(GameKind kind, Game game, Measure measure) {
        boolean mustUndo = measure.stopsPlay() && game.isStopped();
        return new Match(kind, game, measure, game.isWon() ? Stage.WON : mustUndo ? Stage.ASKING_UNDO : Stage.PLACING);
    }

    public static Match forPoints(GameKind kind, GameBoard board) {
        return of(kind, Game.start(board), Points.AT_THE_START);
    }

    public static Match forPoints(Puzzle puzzle) {
        return forPoints(puzzle.type().kind(puzzle.level()), puzzle.board());
    }

    public static Match againstTheClock(Game game, Timing timing) {
        return of(timing.puzzle().type().kind(timing.puzzle().level()), game, timing);
    }

    public Match withStage(Stage next) {
        return new Match(kind, game, measure, next);
    }

    public Match withMeasure(Measure next) {
        return new Match(kind, game, next, stage);
    }

    /** The match after a move, at the stage that the new position calls for. */
    public Match movedTo(Game next) {
        return of(kind, next, measure);
    }

    /**
     * This timed match with the marks of a game that was begun elsewhere. The clock has missed that work, so the time counts as
     * one with hints. Marks that solve the puzzle would leave nothing to play, and are left out.
     */
    public Match withMarksFromElsewhere(Marks marks) {
        Game marked = game.withChanges(game.marks(), marks);
        return marks.equals(Marks.NONE) || marked.isWon() ? this : of(kind, marked, timing().withHint());
    }

    public Match afterUndoing(int steps) {
        Game earlier = game.undo(steps);
        return of(kind, earlier, measure.afterUndoing(steps, earlier));
    }

    public boolean isOver() {
        return stage == Stage.WON || stage == Stage.LOST || stage == Stage.QUIT;
    }

    public boolean isTimed() {
        return measure instanceof Timing;
    }

    /** Only a timed match has this. */
    public Timing timing() {
        return (Timing) measure;
    }

    /** Only a match for points has this, and a score. */
    public Points points() {
        return (Points) measure;
    }

    public Score score() {
        return points().scoreOf(game);
    }

    /**
     * Whether the two stand for one saved game. A puzzle is timed only once at a time, but several games for points may be
     * unfinished on the same board.
     */
    public boolean isSameGameAs(Match other) {
        return game.board().equals(other.game.board())
                && isTimed() == other.isTimed()
                && (isTimed() || (game.pieces().equals(other.game.pieces()) && score().equals(other.score())));
    }
}
