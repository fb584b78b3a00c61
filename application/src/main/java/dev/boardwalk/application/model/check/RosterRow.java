package dev.boardwalk.application.model.check;

import java.util.List;

/**
 * One student on a teacher's list. The name or the ID may be empty.
 *
 * @param aliases whatever else a hand-in may be named by, such as a login or a second ID
 */
public record RosterRow(String name, String id, List<String> aliases) {}
