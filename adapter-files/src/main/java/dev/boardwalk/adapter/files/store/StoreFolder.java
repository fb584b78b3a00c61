package dev.boardwalk.adapter.files.store;

import java.nio.file.Path;

/** The folder that holds the saved games, the scores and the settings. It is made when something is first stored. */
public record StoreFolder(Path path) {}
