package dev.boardwalk.application.marking;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;

/**
 * One file of a download, and what came of checking it.
 *
 * @param name its name as the student gave it, without any folders
 * @param isReport whether it is a document, and not a program's own output
 * @param checksum the same for files with the same content
 */
record HandedFile(String name, FileReport report, boolean isReport, long checksum) {
    StudentReport.Status status() {
        return StudentReport.statusOf(report);
    }

    /** Whether it has an answer, or something that looks like one. */
    boolean holdsAnswers() {
        return report instanceof CheckedFile || status() == StudentReport.Status.UNSURE;
    }

    boolean isReadme() {
        return Names.isReadme(name);
    }
}
