package dev.boardwalk.application.model.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The reports on all the files that one student handed in, in name order. */
public record StudentReport(String student, List<FileReport> files) {
    /** A student's verdict. */
    public enum Status {
        /** Some file is right, and every other is right too or holds no answer. */
        RIGHT,
        /** Some file is wrong. */
        WRONG,
        /** No file is known to be wrong, but one that could not be read may be. */
        UNREADABLE,
        /** There are files, and none holds an answer. */
        NO_ANSWER,
        /** Nothing was handed in. */
        EMPTY
    }

    private static final List<Status> STRONGEST_FIRST =
            List.of(Status.WRONG, Status.UNREADABLE, Status.RIGHT, Status.NO_ANSWER);

    /** The verdict that a student would get for this file alone. */
    public static Status statusOf(FileReport file) {
        if (file instanceof CheckedFile checked) {
            return checked.allFaults() == 0 ? Status.RIGHT : Status.WRONG;
        }
        return ((UnreadFile) file).cause() == UnreadFile.Cause.NO_ANSWER ? Status.NO_ANSWER : Status.UNREADABLE;
    }

    /** The first of the files that decide the verdict. */
    public Optional<FileReport> decidingFile() {
        return files.stream().min(Comparator.comparingInt(file -> STRONGEST_FIRST.indexOf(statusOf(file))));
    }

    public Status status() {
        return decidingFile().map(StudentReport::statusOf).orElse(Status.EMPTY);
    }
}
