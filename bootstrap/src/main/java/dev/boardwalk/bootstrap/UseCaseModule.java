package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import dev.boardwalk.application.check.Checker;
import dev.boardwalk.application.count.Counter;
import dev.boardwalk.application.count.LocalCountEngine;
import dev.boardwalk.application.play.Keeper;
import dev.boardwalk.application.play.PuzzleSetter;
import dev.boardwalk.application.play.Referee;
import dev.boardwalk.application.port.in.Checking;
import dev.boardwalk.application.port.in.Counting;
import dev.boardwalk.application.port.in.Keeping;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.port.in.Puzzling;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.application.port.in.Touring;
import dev.boardwalk.application.port.in.Watching;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.solve.QueensSolver;
import dev.boardwalk.application.solve.TourFinder;
import dev.boardwalk.application.watch.Watcher;

/** Binds each capability to its use case. */
final class UseCaseModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Playing.class).to(Referee.class);
        bind(Solving.class).to(QueensSolver.class);
        bind(Counting.class).to(Counter.class);
        bind(Touring.class).to(TourFinder.class);
        bind(Checking.class).to(Checker.class);
        bind(Watching.class).to(Watcher.class);
        bind(Puzzling.class).to(PuzzleSetter.class);
        bind(Keeping.class).to(Keeper.class);
        bind(CountEngine.class).to(LocalCountEngine.class);
    }
}
