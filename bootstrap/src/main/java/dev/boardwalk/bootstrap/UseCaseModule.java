package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.boardwalk.application.check.AnswerChecker;
import dev.boardwalk.application.count.LocalCountEngine;
import dev.boardwalk.application.count.SolutionCounter;
import dev.boardwalk.application.play.GameDescriber;
import dev.boardwalk.application.play.PuzzleGenerator;
import dev.boardwalk.application.play.RecentGames;
import dev.boardwalk.application.play.Referee;
import dev.boardwalk.application.play.ScoreTable;
import dev.boardwalk.application.play.StoredPreferences;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.DescribeGame;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.port.in.Preferences;
import dev.boardwalk.application.port.in.SavedGames;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.solve.BoardOpener;
import dev.boardwalk.application.solve.QueensSolver;
import dev.boardwalk.application.solve.TourFinder;
import dev.boardwalk.application.trace.BacktrackingStrategy;
import dev.boardwalk.application.trace.QueensStrategy;
import dev.boardwalk.application.trace.SearchTracer;

/** Binds each capability to its use case. */
final class UseCaseModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(PlayGame.class).to(Referee.class);
        bind(DescribeGame.class).to(GameDescriber.class);
        bind(SolveQueens.class).to(QueensSolver.class);
        bind(CountSolutions.class).to(SolutionCounter.class);
        bind(FindTour.class).to(TourFinder.class);
        bind(CheckAnswers.class).to(AnswerChecker.class);
        bind(TraceSearch.class).to(SearchTracer.class);
        Multibinder.newSetBinder(binder(), QueensStrategy.class).addBinding().to(BacktrackingStrategy.class);
        bind(GeneratePuzzles.class).to(PuzzleGenerator.class);
        bind(OpenBoards.class).to(BoardOpener.class);
        bind(SavedGames.class).to(RecentGames.class);
        bind(HighScores.class).to(ScoreTable.class);
        bind(Preferences.class).to(StoredPreferences.class);
        bind(CountEngine.class).to(LocalCountEngine.class);
    }
}
