package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.port.in.Counting;
import dev.boardwalk.application.port.in.Keeping;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.port.in.Puzzling;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.application.port.in.Touring;
import dev.boardwalk.application.port.in.Watching;
import jakarta.inject.Inject;

/** What the screens operate. */
public record UseCases(
        Playing playing,
        Solving solving,
        Counting counting,
        Touring touring,
        Watching watching,
        Puzzling puzzling,
        Keeping keeping) {
    @Inject
    public UseCases {}
}
