package dev.boardwalk.bootstrap;

import com.google.inject.Key;
import com.google.inject.TypeLiteral;
import dev.boardwalk.application.check.AnswerChecker;
import dev.boardwalk.application.count.LocalCountEngine;
import dev.boardwalk.application.count.SolutionCounter;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.play.GameCatalog;
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.play.RecentGames;
import dev.boardwalk.application.play.Referee;
import dev.boardwalk.application.play.ScoreTable;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.CompareStrategies;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.port.in.SavedGames;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.puzzle.PuzzleGenerator;
import dev.boardwalk.application.puzzle.PuzzleSolver;
import dev.boardwalk.application.solve.BoardOpener;
import dev.boardwalk.application.solve.QueensSolver;
import dev.boardwalk.application.solve.TourFinder;
import dev.boardwalk.application.trace.QueensStrategy;
import dev.boardwalk.application.trace.SearchTracer;
import dev.boardwalk.application.trace.StrategyCatalog;
import dev.boardwalk.application.trace.StrategyComparer;
import java.util.List;

/**
 * Tells Guice which class implements each use case. A use case is something that the command line or the UI can ask of
 * the application, through an interface such as {@link SolveQueens}.
 */
final class UseCaseModule extends LazyModule {
    @Override
    protected void configure() {
        bindLazily(PlayGame.class, Referee.class);

        bindLazily(SolveQueens.class, QueensSolver.class);
        bindLazily(CountSolutions.class, SolutionCounter.class);
        bindLazily(FindTours.class, TourFinder.class);

        bindLazily(CheckAnswers.class, AnswerChecker.class);
        bindLazily(TraceSearch.class, SearchTracer.class);

        bindLazily(CompareStrategies.class, StrategyComparer.class);
        bindLazily(GeneratePuzzles.class, PuzzleGenerator.class);
        bindLazily(SolvePuzzles.class, PuzzleSolver.class);

        bindLazily(OpenBoards.class, BoardOpener.class);
        bindLazily(SavedGames.class, RecentGames.class);
        bindLazily(HighScores.class, ScoreTable.class);

        bindLazily(CountEngine.class, LocalCountEngine.class);

        bindPlugins(new TypeLiteral<List<GameRules<?>>>() {}, GameRules.class);
        bindPlugins(new TypeLiteral<List<QueensStrategy>>() {}, QueensStrategy.class);
        bindPlugins(new TypeLiteral<List<PuzzleType>>() {}, PuzzleType.class);
        bindToFunction(
                PuzzleTypes.class, injector -> new PuzzleTypes(injector.getInstance(new Key<List<PuzzleType>>() {})));
        bindToFunction(
                Strategies.class,
                injector -> injector.getInstance(StrategyCatalog.class).described());
        bindToFunction(
                GameKinds.class,
                injector -> injector.getInstance(GameCatalog.class).kinds());
    }
}
