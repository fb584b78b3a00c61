package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.Storage;
import dev.boardwalk.application.port.out.StoredValue;
import java.nio.file.Path;
import java.util.List;

/** Games, scores and settings, as three JSON files in one folder. The folder is made when something is first stored. */
public final class FileStorage implements Storage {
    private final Path folder;

    public FileStorage(Path folder) {
        this.folder = folder;
    }

    @Override
    public StoredValue<List<SavedGame>> games() {
        return new JsonFile<>(folder.resolve("games.json"), new GamesFormat());
    }

    @Override
    public StoredValue<List<BestScore>> scores() {
        return new JsonFile<>(folder.resolve("scores.json"), new ScoresFormat());
    }

    @Override
    public StoredValue<Settings> settings() {
        return new JsonFile<>(folder.resolve("settings.json"), new SettingsFormat());
    }
}
