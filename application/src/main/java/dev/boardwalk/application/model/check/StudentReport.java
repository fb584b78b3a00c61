package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * One row of a mark sheet: a student, the verdict, and the reports on all the files handed in, in name order.
 *
 * @param id the student's number, which is empty if no name holds one
 * @param why the reason for the status, if the deciding file's report does not give it
 * @param decidingFile the file to look at first, unless no file holds an answer or may hold one
 */
public record StudentReport(
        String student,
        String id,
        Status status,
        Optional<Message> why,
        Optional<FileReport> decidingFile,
        List<FileReport> files,
        Listing listing) {
    /** A student's verdict. */
    public enum Status {
        /** The files that hold answers are all right. */
        RIGHT,
        /** The files that hold answers are all wrong. */
        WRONG,
        /** A person must look, as when the files disagree. */
        UNSURE,
        /** No answer was found, but a picture or a file that cannot be opened may hold one. */
        UNREADABLE,
        /** There are files, and none holds an answer. */
        NO_ANSWER,
        /** There is a folder, with nothing in it. */
        EMPTY,
        /** The student is on the roster, and handed in nothing. */
        MISSING
    }

    /** How a row stands to the roster. */
    public enum Listing {
        NO_ROSTER,
        LISTED,
        NOT_LISTED,
        /** A hand-in fits several rows of the roster, or a row several hand-ins. */
        AMBIGUOUS
    }

    /** The same verdict, under the name and ID that a roster gives. */
    public StudentReport listedAs(String name, String listedId, Listing how) {
        return new StudentReport(name, listedId, status, why, decidingFile, files, how);
    }

    /** The verdict that a student would get for this file alone, if it is a program's output. */
    public static Status statusOf(FileReport file) {
        if (file instanceof CheckedFile checked) {
            return checked.allFaults() == 0 ? Status.RIGHT : Status.WRONG;
        }
        return switch (((UnreadFile) file).cause()) {
            case NO_ANSWER -> Status.NO_ANSWER;
            case UNSURE -> Status.UNSURE;
            case UNREADABLE, MACHINE_FAILED -> Status.UNREADABLE;
        };
    }
}
