package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.application.model.check.AnswerForm;

/** One way of writing down tours. It reads one file, and hands on each tour as it ends. */
interface TourForm {
    AnswerForm name();

    /** Returns whether the entry belongs to this form. One that is damaged does too. */
    boolean wants(DataLine line);

    void take(DataLine line);

    /** Ends the tour under way, since something else comes next. */
    void finish();

    /** The same, since nothing comes next. */
    default void finishFile() {
        finish();
    }
}
