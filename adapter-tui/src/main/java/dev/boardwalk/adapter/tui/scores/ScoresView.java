package dev.boardwalk.adapter.tui.scores;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.text.explain.ScoreLines;
import java.util.List;

/** The screen that loads the player's best scores and shows them as a list that scrolls. */
final class ScoresView implements View {
    private final Appearance appearance;
    private List<BestScore> scores = List.of();
    private int firstVisible;

    ScoresView(ScreenHost host, Appearance appearance, HighScores highScores) {
        this.appearance = appearance;
        host.startHoldingKeys(() -> highScores.load(host::showNotice), loaded -> scores = loaded);
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("scores");
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(new KeyHelp(appearance.glyphs(Glyph.DOWN, Glyph.UP), "key.scroll"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas page = body.centred(56, Math.max(12, scores.size() + 3));
        Canvas table = page.below(
                page.paragraph(0, appearance.say(scores.isEmpty() ? "scores.none" : "scores.about"), StyleRole.FAINT)
                        + 1);
        firstVisible = Math.max(0, Math.min(firstVisible, scores.size() - table.height()));
        for (int i = firstVisible; i < scores.size(); i++) {
            table.write(
                    0,
                    i - firstVisible,
                    ScoreLines.of(scores.get(i), appearance.messages()),
                    scores.get(i).won() ? StyleRole.STRONG : StyleRole.TEXT);
        }
    }

    @Override
    public boolean handle(KeyStroke key) {
        Keys.motion(key).ifPresent(motion -> firstVisible += motion.row());
        return Keys.motion(key).isPresent();
    }
}
