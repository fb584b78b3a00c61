package dev.boardwalk.application.testing;

import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.SettingsStore;

class MemoryStoresTest extends StoreContract {
    private final MemoryStores stores = new MemoryStores();
    private final CheckpointStore checkpoints = new MemoryCheckpoints();

    @Override
    protected SavedGameStore games() {
        return stores.games();
    }

    @Override
    protected ScoreStore scores() {
        return stores.scores();
    }

    @Override
    protected SavedPuzzleStore puzzles() {
        return stores.puzzles();
    }

    @Override
    protected PuzzleRecordStore times() {
        return stores.times();
    }

    @Override
    protected SettingsStore settings() {
        return stores.settings();
    }

    @Override
    protected CheckpointStore checkpoints() {
        return checkpoints;
    }

    @Override
    protected String checkpointName() {
        return "count";
    }
}
