package dev.boardwalk.adapter.tui.home;

import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.text.Message;

/** The home menu's entry that resumes an unfinished game, whatever board size is chosen. */
record ResumeEntry(Match match, GameOpener games) implements MenuEntry {
    @Override
    public ScreenText text() {
        Message teaser =
                Message.of("resume.teaser", match.kind().name(), match.game().dimensions(), match.score());
        return new ScreenText(Message.of("resume.title"), teaser, teaser);
    }

    @Override
    public Group group() {
        return Group.RESUME;
    }

    @Override
    public Preview preview() {
        return games.preview(match);
    }

    @Override
    public void open(String size) {
        games.open(match);
    }
}
