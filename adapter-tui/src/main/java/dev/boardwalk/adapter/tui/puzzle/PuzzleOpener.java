package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.puzzle.Pack;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.domain.deduction.Level;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/** Opens the screens on which a puzzle is chosen, and hands them the services that they need. */
public final class PuzzleOpener implements PuzzleMenu {
    private final PuzzleServices services;

    @Inject
    public PuzzleOpener(
            ScreenHost host,
            Appearance appearance,
            GeneratePuzzles generator,
            OpenBoards boards,
            SolvePuzzles solver,
            Progress progress,
            GameOpener games,
            PuzzleTypes types) {
        services = new PuzzleServices(
                host, appearance, generator, boards, solver, progress, games, types, new HashMap<>());
    }

    @Override
    public void choose(PuzzleType type, int size, Optional<Level> selected) {
        PuzzleMenuView menu = new PuzzleMenuView(services, type, size);
        selected.ifPresent(menu::select);
        services.host().open(menu);
    }

    @Override
    public void openToday(PuzzleType type) {
        services.open(() -> services.generator().daily(type, Optional.empty(), Optional.empty()));
    }

    @Override
    public void openNextInPack(PuzzleType type, PackPlace previous) {
        List<PackPlace> all = Pack.allOf(type).stream()
                .flatMap(pack -> pack.places().stream())
                .toList();
        services.open(() -> services.generator().ofPack(type, all.get((all.indexOf(previous) + 1) % all.size())));
    }
}
