package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.settings.Settings;

/** Keeps the user's settings. On a first run they are {@link Settings#DEFAULT}. */
public interface SettingsStore extends StoredValue<Settings> {}
