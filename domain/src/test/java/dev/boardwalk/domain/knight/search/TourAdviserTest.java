package dev.boardwalk.domain.knight.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.knight.KnightBoard;
import dev.boardwalk.domain.knight.TourHintReason;
import dev.boardwalk.domain.knight.UnvisitedSquares;
import dev.boardwalk.domain.search.Budget;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class TourAdviserTest {
    @Test
    void followingTheHintsWinsFromAnyMess() {
        RandomGenerator random = new SplittableRandom(3);
        for (int side = 5; side <= 10; side++) {
            Game game = Game.start(new KnightBoard(Board.rectangle(Dimensions.square(side)), new Square(0, 0)));
            while (!game.goodMoves().isEmpty()) {
                game = game.place(
                        game.goodMoves().get(random.nextInt(game.goodMoves().size())));
            }
            assertThat(game.isStopped()).isTrue();
            game = game.undo(((Hint.Mistake<TourHintReason>) hintFor(game)).steps());
            while (!game.isWon()) {
                game = game.place(((Hint.Play<TourHintReason>) hintFor(game)).square());
            }
            assertThat(game.isStopped()).isFalse();
        }
    }

    @Test
    void aHintsReasonIsTrueAndNoWinnableGameShowsASignOfBeingLost() {
        RandomGenerator random = new SplittableRandom(5);
        Set<TourHintReason> seen = EnumSet.noneOf(TourHintReason.class);
        for (int round = 0; round < 60; round++) {
            Game game = Game.start(new KnightBoard(Board.rectangle(new Dimensions(5, 6)), new Square(round % 5, 0)));
            while (!game.isWon()) {
                Hint<TourHintReason> hint = hintFor(game);
                if (hint instanceof Hint.Play<TourHintReason> play) {
                    assertReasonIsTrue(game, play);
                    seen.add(play.reason());
                    List<Square> jumps = game.goodMoves();
                    game = game.place(random.nextInt(3) == 0 ? jumps.get(random.nextInt(jumps.size())) : play.square());
                } else {
                    game = game.undo(((Hint.Mistake<TourHintReason>) hint).steps());
                }
            }
        }
        assertThat(seen)
                .containsExactly(
                        TourHintReason.ONLY_JUMP, TourHintReason.FEWEST_EXITS, TourHintReason.FEWER_EXITS_FAIL);
    }

    private static void assertReasonIsTrue(Game game, Hint.Play<TourHintReason> hint) {
        UnvisitedSquares unvisited = new UnvisitedSquares((KnightBoard) game.board(), game.pieces());
        assertThat(unvisited.cutOff()).isEmpty();
        assertThat(unvisited.deadEnds()).hasSizeLessThan(2);
        List<Square> withFewerExits = game.goodMoves().stream()
                .filter(jump -> unvisited.exitsFrom(jump) < unvisited.exitsFrom(hint.square()))
                .toList();
        assertThat(!withFewerExits.isEmpty()).isEqualTo(hint.reason() == TourHintReason.FEWER_EXITS_FAIL);
        assertThat(withFewerExits).noneMatch(jump -> canBeWon(game.place(jump)));
        assertThat(canBeWon(game.place(hint.square()))).isTrue();
    }

    private static boolean canBeWon(Game game) {
        return game.isWon() || hintFor(game) instanceof Hint.Play;
    }

    @Test
    void aHintTakesBackNoMoreThanItMust() {
        Game game = Game.start(new KnightBoard(Board.rectangle(new Dimensions(3, 4)), new Square(1, 0)))
                .place(new Square(0, 2))
                .place(new Square(2, 1))
                .place(new Square(1, 3));
        assertThat(hintFor(game)).isEqualTo(new Hint.Mistake<>(new Square(2, 1), 2));
    }

    private static Hint<TourHintReason> hintFor(Game game) {
        return new TourAdviser((KnightBoard) game.board())
                .find(game.marks(), Budget.UNLIMITED)
                .orElseThrow();
    }
}
