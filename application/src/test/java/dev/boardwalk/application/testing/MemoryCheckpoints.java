package dev.boardwalk.application.testing;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CheckpointStore;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Checkpoints in memory, for the tests of any module. */
public final class MemoryCheckpoints implements CheckpointStore {
    private final Map<String, CheckpointSubject> subjects = new HashMap<>();
    private final Map<String, Tally> tallies = new ConcurrentHashMap<>();
    private final Set<String> inUse = ConcurrentHashMap.newKeySet();

    @Override
    public synchronized Checkpoint open(String name, CheckpointSubject subject) {
        CheckpointSubject first = subjects.computeIfAbsent(name, any -> subject);
        if (!first.equals(subject)) {
            throw new BadInputException("checkpoint.other-count", name, first, subject);
        }
        if (!inUse.add(name)) {
            throw new BadInputException("checkpoint.in-use", name);
        }
        Tally saved = tallies.getOrDefault(name, Tally.NOTHING);
        return new Checkpoint() {
            @Override
            public Tally saved() {
                return saved;
            }

            @Override
            public void save(Tally tally) {
                tallies.put(name, tally);
            }

            @Override
            public void close() {
                inUse.remove(name);
            }
        };
    }
}
