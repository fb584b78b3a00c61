package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;

/** The file gets no verdict, through its own fault or the machine's. */
public record UnreadFile(String file, Message why, boolean machineFailed) implements FileReport {
    public Reason reason() {
        return new Reason("unreadable", why);
    }
}
