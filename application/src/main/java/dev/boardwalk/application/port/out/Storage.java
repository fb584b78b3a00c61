package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.model.settings.Settings;
import java.util.List;

/** Keeps what outlives a run. It never fails: what goes wrong is told to {@code notes}, and play goes on. */
public interface Storage {
    /** The latest first. */
    StoredValue<List<SavedGame>> games();

    StoredValue<List<BestScore>> scores();

    StoredValue<Settings> settings();
}
