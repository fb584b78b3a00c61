package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;

/**
 * The report on a file of answers that could not be checked.
 *
 * @param machineFailed whether the cause is the machine, such as a lack of memory, rather than the file
 */
public record UnreadFile(String file, Message why, boolean machineFailed) implements FileReport {
    public Reason reason() {
        return new Reason("unreadable", why);
    }
}
