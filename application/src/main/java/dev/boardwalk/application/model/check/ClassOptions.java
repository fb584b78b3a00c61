package dev.boardwalk.application.model.check;

import dev.boardwalk.application.model.UserFile;
import java.util.List;
import java.util.Optional;

/**
 * What a teacher says about a class as a whole.
 *
 * @param only patterns such as {@code *.out}. If there are any, only the files that match one count
 * @param progress is told how many files are done
 */
public record ClassOptions(List<String> only, Optional<UserFile> roster, Progress progress) {
    @FunctionalInterface
    public interface Progress {
        void show(int done, int total);
    }
}
