package dev.boardwalk.adapter.tui.look;

import com.googlecode.lanterna.TextColor;

/** The colours and emphasis with which a piece of text is drawn on the terminal. */
public record Style(TextColor foreground, TextColor background, boolean bold, boolean reverse) {}
