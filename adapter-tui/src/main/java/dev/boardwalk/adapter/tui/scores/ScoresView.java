package dev.boardwalk.adapter.tui.scores;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.text.explain.ScoreLines;
import java.util.List;

/** The best scores. */
public final class ScoresView implements View {
    private final Context context;
    private List<BestScore> scores = List.of();
    private int first;

    public ScoresView(Context context) {
        this.context = context;
        context.host()
                .await(() -> context.useCases().scores().load(context.host()::showNotice), loaded -> scores = loaded);
    }

    @Override
    public String name() {
        return "scores";
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(new KeyHelp(context.glyphs(Glyph.DOWN, Glyph.UP), "key.scroll"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas page = body.centred(56, Math.max(12, scores.size() + 3));
        Canvas table = page.below(
                page.paragraph(0, context.say(scores.isEmpty() ? "scores.none" : "scores.about"), StyleRole.FAINT) + 1);
        first = Math.max(0, Math.min(first, scores.size() - table.height()));
        for (int i = first; i < scores.size(); i++) {
            table.write(
                    0,
                    i - first,
                    ScoreLines.of(scores.get(i), context.messages()),
                    scores.get(i).won() ? StyleRole.STRONG : StyleRole.TEXT);
        }
    }

    @Override
    public boolean handle(KeyStroke key) {
        Keys.motion(key).ifPresent(motion -> first += motion.row());
        return Keys.motion(key).isPresent();
    }
}
