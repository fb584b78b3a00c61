package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;

/** The file gets no verdict, through its own fault or the machine's. */
public record UnreadFile(String file, Message why, boolean machineFailed) implements FileReport {}
