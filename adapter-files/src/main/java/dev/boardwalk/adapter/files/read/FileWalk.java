package dev.boardwalk.adapter.files.read;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.read.archive.Allowance;
import dev.boardwalk.adapter.files.read.archive.Archive;
import dev.boardwalk.adapter.files.read.archive.Archives;
import dev.boardwalk.adapter.files.read.document.DocumentFormat;
import dev.boardwalk.adapter.files.read.document.FileKind;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;

/** Shows a visitor one file or, if it is an archive, all the files in it and in the archives that it holds. */
final class FileWalk {
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");
    private static final int MOST_NESTED = 5;

    private final AnswerReader.Visitor visitor;
    private final Allowance outermost;

    /**
     * A file that has been reached.
     *
     * @param archivesAround how many archives it is in
     */
    private record Found(String name, Place place, int archivesAround, Allowance allowance) {}

    /** Each file on disk needs a walk of its own, since an allowance covers one archive and those inside it. */
    FileWalk(AnswerReader.Visitor visitor, Budget budget) {
        this.visitor = visitor;
        outermost = Allowance.outermost(budget);
    }

    /**
     * Walks a file that is not in an archive.
     *
     * @param onDisk the file, if it can be read in any order
     * @param place its place, which is the top if the user named it
     */
    void walk(InputFile file, Optional<Path> onDisk, Place place) {
        try (InputStream bytes = file.opener().open()) {
            visit(new Found(file.name(), place, 0, outermost), bytes, onDisk);
        } catch (IOException e) {
            visitor.file(place, RefusedFile.because(file.name(), FileErrors.of(e)));
        }
    }

    private void visit(Found file, InputStream in, Optional<Path> onDisk) throws IOException {
        // A pipe cannot be opened twice, so the bytes that show the kind are put back.
        PushbackInputStream bytes = new PushbackInputStream(in, FileKind.HEAD_LENGTH);
        byte[] head = bytes.readNBytes(FileKind.HEAD_LENGTH);
        bytes.unread(head);
        String name = file.name();
        FileKind kind = FileKind.of(name, head);
        switch (kind) {
            case PLAIN -> show(file, new TextAnswerFile(new InputFile(name, () -> bytes)));
            case OFFICE, PDF, HTML, RTF, NOTEBOOK ->
                show(
                        file,
                        new ReportFile(
                                new InputFile(name, () -> bytes),
                                DocumentFormat.valueOf(kind.name()),
                                file.allowance()));
            case PROGRAM -> show(file, new RefusedFile(name, new NoAnswerException(name)));
            case PICTURE -> show(file, RefusedFile.because(name, Message.of("file.picture")));
            case OTHER_DOCUMENT -> show(file, RefusedFile.because(name, Message.of("file.other-document")));
            case OTHER_ARCHIVE ->
                visitor.file(file.place(), RefusedFile.because(name, Message.of("zip.other-archive")));
            case ZIP ->
                unpack(
                        file,
                        () -> visitEntries(
                                file,
                                onDisk.isPresent()
                                        ? Archives.zip(name, onDisk.get(), file.allowance())
                                        : Archives.zip(name, bytes, file.allowance())));
            case TAR -> unpack(file, () -> visitEntries(file, Archives.tar(name, bytes, file.allowance())));
            case GZIP -> unpack(file, () -> visitInflated(file, bytes));
        }
    }

    /** A single file that the user named is treated as the only one in a folder. */
    private void show(Found file, AnswerFile content) {
        visitor.file(
                file.place().equals(Place.TOP) ? Place.TOP.withFile(new File(file.name()).getName()) : file.place(),
                content);
    }

    @FunctionalInterface
    private interface Unpacking {
        void run() throws IOException;
    }

    /** Whatever goes wrong is reported as this file's failure, and the walk goes on. The library throws unchecked exceptions too. */
    private void unpack(Found file, Unpacking work) {
        try {
            work.run();
        } catch (BadInputException e) {
            visitor.file(file.place(), new RefusedFile(file.name(), e));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            visitor.file(file.place(), new RefusedFile(file.name(), Archives.damaged(file.name(), e)));
        }
    }

    private void visitInflated(Found file, InputStream packed) throws IOException {
        try (InputStream bytes = Archives.gunzip(file.name(), packed, size -> allowanceIn(file, size))) {
            PushbackInputStream inflated = new PushbackInputStream(bytes, FileKind.HEAD_LENGTH);
            byte[] head = inflated.readNBytes(FileKind.HEAD_LENGTH);
            inflated.unread(head);
            // A tar and its gzip are one archive.
            int around = file.archivesAround() + (FileKind.of(file.name(), head) == FileKind.TAR ? 0 : 1);
            requireShallow(file);
            visit(new Found(file.name(), file.place(), around, file.allowance()), inflated, Optional.empty());
        }
    }

    private static void requireShallow(Found archive) {
        if (archive.archivesAround() >= MOST_NESTED) {
            throw BadInputException.inFile(archive.name(), Message.of("zip.too-deep", MOST_NESTED));
        }
    }

    /** Each entry of the outermost archive has its own allowance, since it may be one student's. */
    private static Allowance allowanceIn(Found archive, LongSupplier packedSize) {
        return archive.archivesAround() == 0 ? archive.allowance().forPart(packedSize) : archive.allowance();
    }

    private void visitEntries(Found file, Archive archive) throws IOException {
        try (archive) {
            requireShallow(file);
            boolean hasFiles = false;
            int done = 0;
            for (Optional<Archive.Entry> entry = archive.next(); entry.isPresent(); entry = archive.next()) {
                hasFiles |= visitEntry(file, entry.get());
                if (file.place().equals(Place.TOP) && archive.size() > 0) {
                    visitor.progress(++done, archive.size());
                }
            }
            if (!hasFiles) {
                Message why = Message.of("file.problem", file.name(), Message.of("zip.empty"));
                visitor.noFiles(file.place(), new UnreadFile(file.name(), why, UnreadFile.Cause.NO_ANSWER, List.of()));
            }
        }
    }

    /** Returns whether the entry is a file that is not hidden. */
    private boolean visitEntry(Found archive, Archive.Entry entry) {
        outermost.checkTime();
        List<String> parts = SEPARATOR
                .splitAsStream(entry.path())
                .filter(part -> !List.of("", ".", "..").contains(part))
                .toList();
        List<String> shown =
                parts.stream().takeWhile(part -> !HiddenNames.isHidden(part)).toList();
        if (parts.isEmpty() || entry.isFolder() || shown.size() < parts.size()) {
            // An archive need not list its folders, so a hidden file may be the only sign of one.
            if (!shown.isEmpty()) {
                visitor.folder(archive.place().inside(shown));
            }
            return false;
        }
        int last = parts.size() - 1;
        Found file = new Found(
                archive.name() + "/" + String.join("/", parts),
                archive.place().inside(parts.subList(0, last)).withFile(parts.get(last)),
                archive.archivesAround() + 1,
                allowanceIn(archive, entry::packedSize));
        unpack(file, () -> {
            try (InputStream bytes = entry.open(file.name(), file.allowance())) {
                visit(file, bytes, Optional.empty());
            }
        });
        return true;
    }
}
