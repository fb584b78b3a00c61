package dev.boardwalk.application.marking;

import java.util.List;

/** All that one student handed in. {@code id} is empty if no name holds one. */
record HandIn(String student, String id, List<HandedFile> files) {}
