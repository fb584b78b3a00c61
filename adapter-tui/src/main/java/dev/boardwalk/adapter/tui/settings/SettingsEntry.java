package dev.boardwalk.adapter.tui.settings;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import jakarta.inject.Inject;

/** The home menu's entry that opens the settings. */
public final class SettingsEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final CurrentSettings settings;

    @Inject
    public SettingsEntry(ScreenHost host, Appearance appearance, CurrentSettings settings) {
        this.host = host;
        this.appearance = appearance;
        this.settings = settings;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("settings");
    }

    @Override
    public Group group() {
        return Group.MORE;
    }

    @Override
    public Preview preview() {
        return Previews.pieces();
    }

    @Override
    public void open(String size) {
        host.open(new SettingsView(appearance, settings));
    }
}
