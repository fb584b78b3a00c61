package dev.boardwalk.adapter.tui.look;

import com.googlecode.lanterna.TextColor;

/** How a piece of text is drawn. */
public record Style(TextColor foreground, TextColor background, boolean bold, boolean reverse) {}
