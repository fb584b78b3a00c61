package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.port.in.Counting;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.application.port.in.Touring;

/** What the screens operate. */
public record UseCases(Playing playing, Solving solving, Counting counting, Touring touring) {}
