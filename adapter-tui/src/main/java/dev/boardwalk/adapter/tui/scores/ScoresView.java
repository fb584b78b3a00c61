package dev.boardwalk.adapter.tui.scores;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.text.explain.ScoreLines;
import dev.boardwalk.application.text.explain.TimeLines;
import java.util.ArrayList;
import java.util.List;

/** The screen that loads the player's best scores, and shows them with the puzzles' best times as a list that scrolls. */
public final class ScoresView implements View {
    private final Appearance appearance;
    private final PuzzleRecords times;
    private List<BestScore> scores = List.of();
    private int firstVisible;

    public ScoresView(ScreenHost host, Appearance appearance, HighScores highScores, PuzzleRecords times) {
        this.times = times;
        this.appearance = appearance;
        host.startHoldingKeys(() -> highScores.scores(host::showNotice), loaded -> scores = loaded);
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("scores");
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(new KeyHelp("↑↓", "key.scroll"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        List<String> lines = new ArrayList<>();
        scores.forEach(score -> lines.add(ScoreLines.of(score, appearance.messages())));
        if (!lines.isEmpty() && !times.times().isEmpty()) {
            lines.add("");
        }
        lines.addAll(TimeLines.table(times, appearance.messages()));
        Canvas page = body.centred(68, Math.max(12, lines.size() + 3));
        Canvas table = page.below(
                page.paragraph(0, appearance.say(lines.isEmpty() ? "scores.none" : "scores.about"), StyleRole.FAINT)
                        + 1);
        firstVisible = Math.max(0, Math.min(firstVisible, lines.size() - table.height()));
        for (int i = firstVisible; i < lines.size(); i++) {
            boolean lost = i < scores.size() && !scores.get(i).won();
            table.write(0, i - firstVisible, lines.get(i), lost ? StyleRole.TEXT : StyleRole.STRONG);
        }
    }

    @Override
    public boolean handle(KeyStroke key) {
        Keys.motion(key).ifPresent(motion -> firstVisible += motion.row());
        return Keys.motion(key).isPresent();
    }
}
