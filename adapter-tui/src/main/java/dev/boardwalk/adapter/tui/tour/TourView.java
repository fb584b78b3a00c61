package dev.boardwalk.adapter.tui.tour;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Board;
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

/**
 * The screen that finds a knight's tour. The user chooses a start and a strategy, and can then replay the tour.
 *
 * <p>The strategy is the {@link MoveOrder} in which a backtracking search tries the knight's moves. If it is empty, the
 * solver picks the method.
 */
public final class TourView implements View {
    private static final List<Optional<MoveOrder>> ORDERS = Settings.withAuto(MoveOrder.values());
    private static final Dimensions CHESSBOARD = Dimensions.square(8);
    private static final long MAX_MOVE_NANOS = 200_000_000;
    private static final long MAX_REPLAY_NANOS = 30_000_000_000L;

    /** The columns and the lines of the terminal that the panel, the axes and the bars take. */
    private static final int BESIDE_THE_BOARD = 38;

    private static final int ABOVE_AND_BELOW = 4;

    private final Appearance appearance;
    private final ScreenHost host;
    private final FindTours findTours;
    private final BoardWidget board;
    private final InputLine input = new InputLine();
    private final SquarePicker picker;
    private Optional<MoveOrder> order;
    private boolean closed;
    private ScreenHost.Job search = ScreenHost.Job.NONE;
    private Optional<Square> start = Optional.empty();
    private Optional<TourPicture> picture = Optional.empty();
    private OptionalLong replayingSince = OptionalLong.empty();
    private Message status = Message.of("tour.about");
    private StyleRole statusRole = StyleRole.TEXT;

    public TourView(ScreenHost host, Appearance appearance, FindTours findTours, Dimensions dimensions) {
        Limit.TOUR_SHOWN.check(dimensions.area());
        this.host = host;
        this.findTours = findTours;
        this.appearance = appearance;
        board = BoardWidget.forSteps(SquareNotation.forKnight(dimensions, appearance.coords()));
        picker = new SquarePicker(dimensions, board, input, square -> find(Optional.of(square)), this::findFromText);
        // The static move order is sure to finish only on 8x8. On other boards the solver picks the method.
        order = dimensions.equals(CHESSBOARD) ? Optional.of(MoveOrder.STATIC) : Optional.empty();
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("tour");
    }

    @Override
    public String subtitle() {
        return board.notation().dimensions().toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("Enter", "key.start"),
                new KeyHelp("s", "key.strategy"),
                new KeyHelp("p", "key.replay"),
                new KeyHelp("o", "key.closed"),
                new KeyHelp("r", "key.random"),
                new KeyHelp(", .", "key.follow"),
                new KeyHelp("←↓↑→", "key.move"),
                new KeyHelp("0-9 a-z", "key.type"));
    }

    @Override
    public boolean showsPath() {
        return true;
    }

    /** The exercise asks for the matrix of step numbers, so that comes first wherever all of it fits. */
    @Override
    public boolean opensOnNumbers(TerminalSize terminal) {
        Dimensions size = board.notation().dimensions();
        return size.cols() * (Long.toString(size.area()).length() + 2) <= terminal.getColumns() - BESIDE_THE_BOARD
                && size.rows() <= terminal.getRows() - ABOVE_AND_BELOW;
    }

    @Override
    public void tick() {
        if (replayingSince.isPresent() && picture.isPresent()) {
            int length = picture.get().length();
            long step = (System.nanoTime() - replayingSince.getAsLong())
                    / Math.min(MAX_MOVE_NANOS, MAX_REPLAY_NANOS / length);
            Square square = picture.get().square((int) Math.min(step, length - 1));
            replayingSince = step < length ? replayingSince : OptionalLong.empty();
            if (!square.equals(picker.cursor()) || replayingSince.isEmpty()) {
                picker.moveTo(square);
                host.repaint();
            }
        }
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Messages messages = appearance.messages().withSquareNames(board.notation());
        Square cursor = picker.cursor();
        Canvas panel = board.drawBeside(
                body,
                Optional.of(cursor),
                square -> picture.map(tour ->
                                replayingSince.isPresent() ? tour.cellDuringReplay(cursor, square) : tour.cell(square))
                        .orElse(square.equals(cursor) ? CommonCells.KNIGHT : Cell.EMPTY));
        String strategy =
                order.map(chosen -> chosen.name().toLowerCase(Locale.ROOT)).orElse("auto");
        Message name = Message.of("order-name." + strategy);
        panel.write(0, 0, messages.say(closed ? "tour.closed-strategy" : "tour.strategy", name), StyleRole.ACCENT);
        int top = panel.paragraph(1, messages.say("tour.method." + strategy), StyleRole.FAINT) + 1;
        int y = panel.paragraph(top, messages.say(status), statusRole) + 1;
        picture.ifPresent(tour -> {
            panel.write(0, y, messages.say("tour.path"), StyleRole.STRONG);
            tour.drawPath(panel.below(y + 1), cursor, picker::moveTo);
        });
        input.draw(line, messages.say("start.ask", board.notation().convention()), StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        boolean wasReplaying = replayingSince.isPresent();
        replayingSince = OptionalLong.empty();
        switch (input.isEmpty() ? Keys.typed(key).orElse(' ') : ' ') {
            case 'q', '?' -> {
                return false;
            }
            case 'r' -> find(Optional.empty());
            case 'p' ->
                replayingSince =
                        wasReplaying || picture.isEmpty() ? OptionalLong.empty() : OptionalLong.of(System.nanoTime());
            case 's' -> {
                order = ORDERS.get((ORDERS.indexOf(order) + 1) % ORDERS.size());
                start.ifPresent(square -> find(start));
            }
            case 'o' -> {
                closed = !closed;
                // Backtracking finds a closed tour only by luck, so the solver picks the method.
                order = closed ? Optional.empty() : order;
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
            find(Optional.of(board.notation().parse(text)));
        } catch (BadInputException e) {
            showError(e.explanation());
        }
    }

    private void find(Optional<Square> from) {
        search.cancel();
        start = from;
        from.ifPresent(picker::moveTo);
        picture = Optional.empty();
        status = Message.of("tour.searching");
        statusRole = StyleRole.FAINT;
        TourProblem problem =
                new TourProblem(Board.rectangle(board.notation().dimensions()), from, Optional.empty(), closed);
        FindTours.Request request = new FindTours.Request(problem, order, OptionalLong.empty(), Optional.empty());
        search = host.start(() -> findTours.find(request), report -> show(report, problem));
    }

    private void show(FindTours.Report report, TourProblem problem) {
        if (report.outcome() instanceof Outcome.Found<Tour, NoTour> found) {
            Tour tour = found.value();
            picture = Optional.of(new TourPicture(tour, board.notation()));
            start = Optional.of(tour.start());
            picker.moveTo(tour.start());
            Message route = Message.of(tour.isClosed() ? "tour.closed" : "tour.open", tour.start(), tour.end());
            status = report.pushes().isPresent()
                    ? Message.of(
                            "two-sentences",
                            route,
                            describePushes(report.pushes().getAsLong()))
                    : route;
            statusRole = StyleRole.TEXT;
        } else if (report.outcome() instanceof Outcome.Impossible<Tour, NoTour> impossible) {
            showError(TourReasons.withSuggestion(
                    TourReasons.of(impossible.reason(), problem).message(), report.betterStart()));
        } else {
            showError(Message.of("gave-up.timeout"));
        }
    }

    /** Every push is either a square of the tour or was taken back. */
    private Message describePushes(long pushes) {
        return Message.of(
                "tour.pushes", pushes, pushes - board.notation().dimensions().area());
    }

    private void showError(Message message) {
        status = message;
        statusRole = StyleRole.BAD;
        host.bell();
    }

    @Override
    public void onClose() {
        search.cancel();
    }
}
