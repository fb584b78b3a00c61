package dev.boardwalk.adapter.files.store;

import java.nio.file.Path;
import java.util.List;

/** The folder that holds what Boardwalk stores for the player. It is made when something is first stored. */
public record StoreFolder(Path path) {
    Path games() {
        return path.resolve("games.json");
    }

    Path scores() {
        return path.resolve("scores.json");
    }

    Path puzzles() {
        return path.resolve("puzzles.json");
    }

    Path times() {
        return path.resolve("times.json");
    }

    Path settings() {
        return path.resolve("settings.json");
    }

    public Path log() {
        return path.resolve("boardwalk.log");
    }

    public List<Path> files() {
        return List.of(games(), scores(), puzzles(), times(), settings(), log());
    }
}
