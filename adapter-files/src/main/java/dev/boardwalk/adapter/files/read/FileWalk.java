package dev.boardwalk.adapter.files.read;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.zip.EntryBytes;
import dev.boardwalk.adapter.files.read.zip.StreamedZip;
import dev.boardwalk.adapter.files.read.zip.ZipErrors;
import dev.boardwalk.adapter.files.read.zip.ZipLimits;
import dev.boardwalk.adapter.files.read.zip.ZipOnDisk;
import dev.boardwalk.adapter.files.read.zip.ZipSource;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;

/** Shows a visitor one file, or all the files in it if it is a zip. */
final class FileWalk {
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

    private final AnswerReader.Visitor visitor;
    private final ZipLimits limits;

    /** Each file on disk needs a walk of its own, since the limits cover one zip and those inside it. */
    FileWalk(AnswerReader.Visitor visitor, Budget budget) {
        this.visitor = visitor;
        limits = new ZipLimits(budget);
    }

    /**
     * Walks a file that is not in a zip.
     *
     * @param onDisk the file, if it can be read in any order
     * @param place its place, which is the top if the user named it
     */
    void walk(InputFile file, Optional<File> onDisk, Place place) {
        try (InputStream bytes = file.opener().open()) {
            visit(file.name(), bytes, onDisk, place, 0);
        } catch (IOException e) {
            visitor.file(place, RefusedFile.because(file.name(), FileErrors.of(e)));
        }
    }

    private void visit(String name, InputStream in, Optional<File> onDisk, Place place, int zipsAround)
            throws IOException {
        // A pipe cannot be opened twice, so the bytes that show the kind are put back.
        PushbackInputStream bytes = new PushbackInputStream(in, FileKind.HEAD_LENGTH);
        byte[] head = bytes.readNBytes(FileKind.HEAD_LENGTH);
        bytes.unread(head);
        switch (FileKind.of(name, head)) {
            case PLAIN -> visitor.file(asFile(place, name), new TextAnswerFile(new InputFile(name, () -> bytes)));
            case DOCUMENT -> visitor.file(asFile(place, name), new RefusedFile(name, new NoAnswerException(name)));
            case OTHER_ARCHIVE -> visitor.file(place, RefusedFile.because(name, Message.of("zip.other-archive")));
            case ZIP -> visitZip(name, bytes, onDisk, place, zipsAround + 1);
        }
    }

    /** A single file that the user named is treated as the only one in a folder. */
    private static Place asFile(Place place, String name) {
        return place.equals(Place.TOP) ? place.withFile(new File(name).getName()) : place;
    }

    private void visitZip(String name, InputStream bytes, Optional<File> onDisk, Place place, int depth) {
        try (ZipSource zip =
                onDisk.isPresent() ? new ZipOnDisk(name, onDisk.get(), limits) : new StreamedZip(name, bytes, limits)) {
            ZipLimits.checkDepth(name, depth);
            boolean hasFiles = false;
            for (Optional<ZipEntry> entry = next(zip); entry.isPresent(); entry = next(zip)) {
                hasFiles |= visitEntry(name, zip, entry.get(), place, depth);
            }
            if (!hasFiles) {
                Message why = Message.of("file.problem", name, Message.of("zip.empty"));
                visitor.noFiles(place, new UnreadFile(name, why, UnreadFile.Cause.NO_ANSWER, List.of()));
            }
        } catch (IOException e) {
            visitor.file(place, new RefusedFile(name, ZipErrors.refusal(name, e)));
        } catch (BadInputException e) {
            visitor.file(place, new RefusedFile(name, e));
        }
    }

    /** The JDK throws an unchecked exception for a name that is flagged as UTF-8 and is not. */
    private static Optional<ZipEntry> next(ZipSource zip) throws IOException {
        try {
            return zip.next();
        } catch (IllegalArgumentException e) {
            throw new IOException("bad entry name", e);
        }
    }

    /** Returns whether the entry is a file that is not hidden. */
    private boolean visitEntry(String zipName, ZipSource zip, ZipEntry entry, Place zipPlace, int depth)
            throws IOException {
        List<String> parts = SEPARATOR
                .splitAsStream(entry.getName())
                .filter(part -> !List.of("", ".", "..").contains(part))
                .toList();
        List<String> shown =
                parts.stream().takeWhile(part -> !HiddenNames.isHidden(part)).toList();
        boolean isFolder =
                parts.isEmpty() || entry.isDirectory() || entry.getName().endsWith("\\");
        boolean isShownFile = !isFolder && shown.size() == parts.size();
        boolean givesPlaces = zipPlace.equals(Place.TOP);

        String name = zipName + "/" + String.join("/", parts);
        EntryBytes bytes = EntryBytes.open(zipName, name, zip, entry, limits);
        if (isShownFile) {
            int last = parts.size() - 1;
            Place place = givesPlaces ? new Place(parts.subList(0, last), Optional.of(parts.get(last))) : zipPlace;
            visit(name, bytes, Optional.empty(), place, depth);
        } else if (givesPlaces && !shown.isEmpty()) {
            // A zip need not list its folders, so a hidden file may be the only sign of one.
            visitor.folder(new Place(shown, Optional.empty()));
        }
        bytes.finish();
        return isShownFile;
    }
}
