package dev.boardwalk.adapter.tui.puzzle;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.model.records.DailyResult;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TimeLines;
import dev.boardwalk.domain.board.Dimensions;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The screen that shows a month of daily puzzles, with those that are solved, and opens that of any day up to today. */
final class CalendarView implements View {
    private static final int DAYS_PER_WEEK = 7;
    private static final int DAY_WIDTH = 6;
    private static final int HEIGHT = 16;

    private final PuzzleServices services;
    private final PuzzleType type;
    private LocalDate selected;

    CalendarView(PuzzleServices services, PuzzleType type) {
        this.services = services;
        this.type = type;
        selected = services.progress().today();
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("calendar");
    }

    @Override
    public String subtitle() {
        return services.appearance().messages().say(type.title());
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("←↓↑→", "key.choose"),
                new KeyHelp("Enter", "key.open"),
                new KeyHelp("PgUp PgDn", "key.month"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Appearance appearance = services.appearance();
        PuzzleRecords records = services.progress().times();
        LocalDate today = services.progress().today();
        Canvas page = body.centred(DAYS_PER_WEEK * DAY_WIDTH, HEIGHT);
        int spacing = page.height() >= HEIGHT ? 2 : 1;
        YearMonth month = YearMonth.from(selected);
        page.write(
                page.write(1, 0, month.toString(), StyleRole.ACCENT) + 3,
                0,
                appearance.say("puzzle.streak", records.streak(type, today)),
                StyleRole.TEXT);
        List<String> weekdays = List.of(appearance.say("calendar.weekdays").split(" ", -1));
        IntStream.range(0, DAYS_PER_WEEK)
                .forEach(day -> page.write(day * DAY_WIDTH + 1, spacing, weekdays.get(day), StyleRole.FAINT));
        month.atDay(1).datesUntil(month.plusMonths(1).atDay(1)).forEach(date -> {
            int place = month.atDay(1).getDayOfWeek().getValue() + date.getDayOfMonth() - 2;
            Optional<DailyResult> result = records.dailyOf(type, date);
            String mark = result.map(
                            solved -> solved.isLate() ? "+" : page.look().glyph(Glyph.STAR))
                    .orElse(" ");
            StyleRole role = date.equals(selected)
                    ? StyleRole.SELECTED
                    : date.isAfter(today) ? StyleRole.FAINT : result.isPresent() ? StyleRole.GOOD : StyleRole.STRONG;
            String text = String.format(
                    Locale.ROOT, date.equals(selected) ? "[%2d%s]" : " %2d%s ", date.getDayOfMonth(), mark);
            page.button(
                    place % DAYS_PER_WEEK * DAY_WIDTH,
                    spacing + 1 + place / DAYS_PER_WEEK * spacing,
                    text,
                    role,
                    () -> open(date));
        });
        SizeAndLevel wanted = type.dailyOn(selected.getDayOfWeek());
        Message about = records.dailyOf(type, selected)
                .map(solved -> TimeLines.share(solved, records))
                .orElse(Message.of(
                        selected.equals(today) ? "calendar.today" : "calendar.past",
                        selected.toString(),
                        Dimensions.square(wanted.size()),
                        Levels.name(wanted.level())));
        line.write(0, 0, appearance.messages().say(about), StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (Keys.is(key, KeyType.Enter)) {
            open(selected);
            return true;
        }
        int months = Keys.is(key, KeyType.PageDown) ? 1 : Keys.is(key, KeyType.PageUp) ? -1 : 0;
        int days = Keys.motion(key)
                .map(step -> step.row() * DAYS_PER_WEEK + step.col())
                .orElse(0);
        selected = Collections.min(List.of(
                selected.plusMonths(months).plusDays(days), services.progress().today()));
        return months != 0 || days != 0;
    }

    private void open(LocalDate date) {
        if (date.isAfter(services.progress().today())) {
            services.host().bell();
            return;
        }
        selected = date;
        services.open(() -> services.generator().daily(type, Optional.of(date), Optional.empty()));
    }
}
