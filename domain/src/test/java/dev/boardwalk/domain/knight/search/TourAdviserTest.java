package dev.boardwalk.domain.knight.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.knight.TourHintReason;
import dev.boardwalk.domain.search.Budget;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class TourAdviserTest {
    @Test
    void followingTheHintsWinsFromAnyMess() {
        RandomGenerator random = new SplittableRandom(3);
        for (int side = 5; side <= 10; side++) {
            KnightGame game = KnightGame.start(Board.rectangle(Dimensions.square(side)), new Square(0, 0));
            while (!game.goodMoves().isEmpty()) {
                game = game.place(
                        game.goodMoves().get(random.nextInt(game.goodMoves().size())));
            }
            assertThat(game.isStopped()).isTrue();
            game = game.undo(((Hint.TakeBack<TourHintReason>)
                            TourAdviser.advise(game, Budget.UNLIMITED).orElseThrow())
                    .steps());
            while (!game.isWon()) {
                game = game.place(TourAdviser.advise(game, Budget.UNLIMITED)
                        .flatMap(Hint::target)
                        .orElseThrow());
            }
            assertThat(game.isStopped()).isFalse();
        }
    }

    @Test
    void aHintTakesBackNoMoreThanItMust() {
        KnightGame game = KnightGame.start(Board.rectangle(new Dimensions(3, 4)), new Square(1, 0))
                .place(new Square(0, 2))
                .place(new Square(2, 1))
                .place(new Square(1, 3));
        assertThat(TourAdviser.advise(game, Budget.UNLIMITED)).contains(new Hint.TakeBack<>(2));
    }
}
