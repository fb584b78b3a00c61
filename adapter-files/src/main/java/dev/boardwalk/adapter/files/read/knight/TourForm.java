package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.application.model.check.AnswerForm;

/**
 * One way of writing down knight's tours, such as a grid of step numbers. An instance reads the lines of one file, and
 * passes on each tour as it ends.
 */
interface TourForm {
    AnswerForm name();

    /** Whether the line belongs to this form, even if it is damaged. */
    boolean wants(DataLine line);

    /** Reads a line that {@link #wants} has accepted. */
    void take(DataLine line);

    /** Ends the current tour, if there is one, because the next line is not part of it. */
    void finish();

    /** Ends the current tour, if there is one, because the file has ended. */
    default void finishFile() {
        finish();
    }
}
