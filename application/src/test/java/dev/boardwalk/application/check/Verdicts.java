package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Reason;
import java.util.List;

/** Puts reports into few words, for tests to compare. */
final class Verdicts {
    private Verdicts() {}

    /** The number of valid answers, and then the code of each fault and of each note, as in {@code 1 attack (crash)}. */
    static String of(CheckedFile report) {
        StringBuilder verdict = new StringBuilder().append(report.valid());
        report.faults()
                .forEach(fault -> verdict.append(' ').append(fault.reason().code()));
        report.feedback()
                .notes()
                .forEach(note ->
                        verdict.append(" (").append(note.reason().code()).append(')'));
        return verdict.toString();
    }

    static List<String> patterns(CheckedFile report) {
        return report.feedback().patterns().stream().map(Verdicts::inWords).toList();
    }

    /** Rows and columns count from 0 here. */
    static String inWords(Reason reason) {
        return new Messages(Language.EN).say(reason.message());
    }
}
