package dev.boardwalk.application.model.check;

import java.util.List;

/** What came of marking one folder or zip that holds the homework of a class. */
public sealed interface ClassReport {
    /** A report for each student, in the roster's order or else by name. */
    record Marked(List<StudentReport> students) implements ClassReport {}

    /**
     * The folder or zip has no students, or could not be read to its end. Nobody gets a verdict then, since anybody's
     * file could be in the part that is lost.
     */
    record Unread(UnreadFile source) implements ClassReport {}
}
