package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Reason;
import java.util.OptionalInt;

/** Something about a checked file that its reader should know, and that does not change the verdict. */
public record Note(OptionalInt line, Reason reason) {}
