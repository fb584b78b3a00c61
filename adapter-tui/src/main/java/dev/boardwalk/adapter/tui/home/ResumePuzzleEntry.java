package dev.boardwalk.adapter.tui.home;

import dev.boardwalk.adapter.tui.puzzle.PuzzleOpener;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TimeLines;

/** The home menu's entry that resumes the latest unfinished puzzle, whatever board size is chosen. */
record ResumePuzzleEntry(PuzzleInPlay saved, PuzzleOpener puzzles) implements MenuEntry {
    @Override
    public ScreenText text() {
        Puzzle puzzle = saved.puzzle();
        Message teaser = Message.of(
                "resume-puzzle.teaser",
                puzzle.kind().title(),
                puzzle.board().dimensions(),
                Levels.name(puzzle.level()),
                TimeLines.clock(saved.elapsed()));
        return new ScreenText(Message.of("resume-puzzle.title"), teaser, teaser);
    }

    @Override
    public Group group() {
        return Group.RESUME;
    }

    @Override
    public Preview preview() {
        return PuzzleOpener.preview(saved);
    }

    @Override
    public void open(String size) {
        puzzles.resume(saved);
    }
}
