package dev.boardwalk.adapter.tui.screen;

import java.util.List;

/** Supplies some lines of the home screen's menu. */
@FunctionalInterface
public interface MenuEntries {
    List<MenuEntry> list();
}
