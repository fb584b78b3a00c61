package dev.boardwalk.adapter.tui.screen;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Ink;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Entry;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.explain.TourReasons;
import dev.boardwalk.application.input.BadInputException;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Touring;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The knight's tour: choosing a start and a strategy, and running the search. */
final class TourView implements View {
    private static final List<MoveOrder> ORDERS = List.of(MoveOrder.values());

    private final Context context;
    private final SquareNotation notation;
    private final Messages messages;
    private final BoardWidget board;
    private final Entry entry = new Entry();
    private final SquarePicker picker;
    private MoveOrder order = MoveOrder.STATIC;
    private Host.Job search = Host.Job.NONE;
    private Optional<Square> start = Optional.empty();
    private Optional<TourPicture> picture = Optional.empty();
    private String status;
    private Ink statusInk = Ink.TEXT;

    TourView(Context context, Dimensions dimensions) {
        Limit.TOUR_SEARCH.check(dimensions.area());
        this.context = context;
        notation = SquareNotation.forKnight(dimensions, context.coords());
        messages = context.messages().naming(notation);
        board = new BoardWidget(notation, Long.toString(dimensions.area()).length());
        picker = new SquarePicker(dimensions, board, entry, square -> find(Optional.of(square)), this::findFromText);
        status = messages.say("tour.about");
    }

    @Override
    public String name() {
        return "tour";
    }

    @Override
    public String subtitle() {
        return notation.board().toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("Enter", "key.start"),
                new KeyHelp("r", "key.random"),
                new KeyHelp("s", "key.strategy"),
                new KeyHelp(", .", "key.follow"),
                new KeyHelp(context.arrows(), "key.move"),
                new KeyHelp("0-9 a-z", "key.type"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Square cursor = picker.cursor();
        Canvas panel = board.drawBeside(
                body,
                Optional.of(cursor),
                square -> picture.map(tour -> tour.cell(square))
                        .orElse(square.equals(cursor) ? Cell.of(context.glyphs(Glyph.KNIGHT)) : Cell.EMPTY));
        panel.write(0, 0, messages.say("tour.strategy", order.name().toLowerCase(Locale.ROOT)), Ink.ACCENT);
        int y = panel.paragraph(1, status, statusInk) + 1;
        picture.ifPresent(tour -> {
            panel.write(0, y, messages.say("tour.path"), Ink.STRONG);
            tour.drawPath(panel.below(y + 1), cursor);
        });
        entry.draw(line, messages.say("tour.ask", notation.convention()), Ink.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        switch (entry.isEmpty() ? Keys.typed(key).orElse(' ') : ' ') {
            case 'q', '?' -> {
                return false;
            }
            case 'r' -> find(Optional.empty());
            case 's' -> {
                order = ORDERS.get((ORDERS.indexOf(order) + 1) % ORDERS.size());
                start.ifPresent(square -> find(start));
            }
            case ',' -> picture.ifPresent(tour -> picker.moveTo(tour.along(picker.cursor(), -1)));
            case '.' -> picture.ifPresent(tour -> picker.moveTo(tour.along(picker.cursor(), 1)));
            default -> {
                return picker.handle(key);
            }
        }
        return true;
    }

    private void findFromText(String text) {
        try {
            find(Optional.of(notation.parse(text)));
        } catch (BadInputException e) {
            complain(e.explanation());
        }
    }

    private void find(Optional<Square> from) {
        search.cancel();
        start = from;
        from.ifPresent(picker::moveTo);
        picture = Optional.empty();
        status = messages.say("tour.searching");
        statusInk = Ink.FAINT;
        TourProblem problem = new TourProblem(notation.board(), from, Optional.empty(), false, Set.of());
        Touring.Request request =
                new Touring.Request(problem, Optional.of(order), OptionalLong.empty(), Optional.empty());
        search = context.host().start(() -> context.useCases().touring().find(request), this::show);
    }

    private void show(Touring.Report report) {
        if (report.outcome() instanceof Outcome.Found<Tour, NoTour> found) {
            Tour tour = found.value();
            picture = Optional.of(new TourPicture(tour, notation));
            start = Optional.of(tour.start());
            picker.moveTo(tour.start());
            status = messages.say(
                    tour.isClosed() ? "tour.closed" : "tour.open",
                    tour.start(),
                    tour.end(),
                    report.pushes().orElseThrow());
            statusInk = Ink.TEXT;
        } else if (report.outcome() instanceof Outcome.Impossible<Tour, NoTour> impossible) {
            complain(TourReasons.withSuggestion(
                    TourReasons.of(impossible.reason(), TourProblem.anyTour(notation.board())), report.betterStart()));
        } else {
            complain(Message.of("gave-up.timeout"));
        }
    }

    private void complain(Message message) {
        status = messages.say(message);
        statusInk = Ink.BAD;
        context.host().bell();
    }

    @Override
    public void leave() {
        search.cancel();
    }
}
