package dev.boardwalk.adapter.tui.screen;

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
import jakarta.inject.Inject;

/** What the screens operate. */
public record UseCases(
        PlayGame playing,
        DescribeGame describe,
        SolveQueens solving,
        CountSolutions counting,
        FindTour touring,
        TraceSearch watching,
        GeneratePuzzles puzzling,
        OpenBoards boards,
        SavedGames savedGames,
        HighScores scores,
        Preferences preferences) {
    @Inject
    public UseCases {}
}
