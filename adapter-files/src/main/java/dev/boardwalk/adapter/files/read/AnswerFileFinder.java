package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.read.archive.FileNames;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the files of answers to check. A file stands for itself, and an archive for the files in it. A folder stands for its files
 * at any depth, sorted by name and without the hidden ones. What cannot be read fails only when the visitor reads it, so that the
 * other files are still checked.
 */
public final class AnswerFileFinder implements AnswerReader {
    @Override
    public void walk(UserFile source, Budget budget, Visitor visitor) {
        Optional<Path> path = pathOf(source);
        if (path.isEmpty() || !Files.isDirectory(path.get())) {
            new FileWalk(visitor, budget).walk(InputFile.of(source), path.filter(Files::isRegularFile), Place.TOP);
            return;
        }
        // The files are listed first, so that the progress can be told.
        List<Runnable> visits = new ArrayList<>();
        listFolder(path.get(), Place.TOP, budget, visitor, visits);
        for (int done = 0; done < visits.size(); done++) {
            requireTime(budget);
            visits.get(done).run();
            visitor.progress(done + 1, visits.size());
        }
        if (visits.isEmpty()) {
            Message why = Message.of("file.problem", source.name(), Message.of("file.empty-folder"));
            visitor.noFiles(Place.TOP, new UnreadFile(source.name(), why, UnreadFile.Cause.NO_ANSWER, List.of()));
        }
    }

    private static void requireTime(Budget budget) {
        if (budget.isSpent()) {
            throw new OutOfTimeException();
        }
    }

    private static Optional<Path> pathOf(UserFile file) {
        try {
            // An empty name would stand for the current folder.
            return file instanceof UserFile.OnDisk && !file.name().isEmpty()
                    ? Optional.of(Path.of(file.name()))
                    : Optional.empty();
        } catch (InvalidPathException reportedWhenItIsOpened) {
            return Optional.empty();
        }
    }

    private static void listFolder(Path folder, Place place, Budget budget, Visitor visitor, List<Runnable> visits) {
        List<Path> children;
        try (Stream<Path> all = Files.list(folder)) {
            children = all.filter(path -> !HiddenNames.isHidden(path)).sorted().toList();
        } catch (IOException e) {
            visits.add(() -> visitor.file(place, RefusedFile.because(folder.toString(), FileErrors.of(e))));
            return;
        }
        for (Path child : children) {
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                requireTime(budget);
                Place inner = place.inside(List.of(nameOf(child)));
                visitor.folder(inner);
                listFolder(child, inner, budget, visitor, visits);
            } else {
                visits.add(() -> walkFile(child, place.withFile(nameOf(child)), budget, visitor));
            }
        }
    }

    /** A pipe or a device in a folder is refused, because it could keep the other files waiting for ever. */
    private static void walkFile(Path file, Place place, Budget budget, Visitor visitor) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            visitor.file(place, RefusedFile.because(file.toString(), Message.of("file.not-a-file")));
        } else {
            new FileWalk(visitor, budget)
                    .walk(new InputFile(file.toString(), () -> Files.newInputStream(file)), Optional.of(file), place);
        }
    }

    /**
     * Java replaces the bytes of a name that are not in the system's encoding, so two students could get one name. Such
     * a name is decoded from the path's URI, which keeps the bytes.
     */
    private static String nameOf(Path path) {
        String name = path.getFileName().toString();
        if (name.indexOf('\uFFFD') < 0) {
            return name;
        }
        String escaped = new File(path.toUri().getRawPath()).getName().replace("+", "%2B");
        return FileNames.decode(URLDecoder.decode(escaped, ISO_8859_1).getBytes(ISO_8859_1));
    }
}
