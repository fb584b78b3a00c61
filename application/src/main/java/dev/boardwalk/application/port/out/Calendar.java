package dev.boardwalk.application.port.out;

import java.time.LocalDate;

/** Tells the date where the user is. */
@FunctionalInterface
public interface Calendar {
    LocalDate today();
}
