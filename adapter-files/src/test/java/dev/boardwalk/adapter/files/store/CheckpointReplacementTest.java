package dev.boardwalk.adapter.files.store;

import dev.boardwalk.adapter.files.write.ReplacementContract;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

class CheckpointReplacementTest extends ReplacementContract {
    private static final CheckpointSubject SUBJECT =
            new CheckpointSubject(new CountJob(QueensProblem.empty(12), false), "split", 10);

    @Override
    protected Path file() {
        return folder.resolve("count");
    }

    @Override
    protected boolean save(int version) {
        try (CheckpointStore.Checkpoint checkpoint = new CheckpointFiles().open(file().toString(), SUBJECT)) {
            checkpoint.save(new Tally(List.of(new Tally.Range(0, version)), Long.parseLong("1".repeat(version))));
            return true;
        } catch (IOException | MachineException e) {
            return false;
        }
    }

    @Override
    protected int savedVersion() {
        try (CheckpointStore.Checkpoint checkpoint = new CheckpointFiles().open(file().toString(), SUBJECT)) {
            return (int) checkpoint.saved().unitsDone();
        }
    }
}
