package dev.boardwalk.application.marking;

import dev.boardwalk.application.model.check.ClassOptions;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Message;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Has the files of one folder or archive checked as they are found, and builds the tree of its entries. */
final class Download implements AnswerReader.Visitor {
    /** Folders below this depth count as one with the folder above, so that a path of any length cannot overflow the stack. */
    private static final int DEEPEST = 50;

    private final Function<AnswerFile, FileReport> check;
    private final FileFilter filter;
    private final ClassOptions.Progress progress;
    private final Entry top = new Entry("");
    private Optional<UnreadFile> failure = Optional.empty();

    Download(Function<AnswerFile, FileReport> check, FileFilter filter, ClassOptions.Progress progress) {
        this.check = check;
        this.filter = filter;
        this.progress = progress;
    }

    @Override
    public void file(Place place, AnswerFile file) {
        String written = nfc(place.file().orElse(""));
        String name = SiteName.of(written).map(SiteName::file).orElse(written);
        FileReport report = place.file().isEmpty() || filter.admits(name) || filter.admits(written)
                ? check.apply(file)
                : new UnreadFile(
                        file.name(),
                        Message.of("file.problem", file.name(), Message.of("file.not-named")),
                        UnreadFile.Cause.NO_ANSWER,
                        List.of());
        if (place.equals(Place.TOP) && report instanceof UnreadFile unread) {
            failure = Optional.of(unread);
        } else {
            entryAt(place).add(new HandedFile(name, report, file.isReport(), file.checksum()));
        }
    }

    @Override
    public void folder(Place place) {
        entryAt(place);
    }

    @Override
    public void noFiles(Place place, UnreadFile report) {
        if (place.equals(Place.TOP) && top.children().isEmpty()) {
            failure = Optional.of(report);
        } else {
            entryAt(place);
        }
    }

    @Override
    public void progress(int done, int total) {
        progress.show(done, total);
    }

    private Entry entryAt(Place place) {
        Entry entry = top;
        for (String name : Stream.concat(place.folders().stream().limit(DEEPEST), place.file().stream())
                .toList()) {
            entry = entry.child(nfc(name));
        }
        return entry;
    }

    /** macOS writes an accented letter as two characters, and other systems as one. */
    private static String nfc(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Why nobody can be marked, if the download is empty or could not be read to its end. */
    Optional<UnreadFile> failure() {
        return failure;
    }

    Entry top() {
        return top;
    }
}
