package dev.boardwalk.adapter.tui.tour;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.play.GameOpener;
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
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The screen on which the user makes holes in a board, sees after each change whether it has a tour, and plays it. */
public final class ShapeView implements View {
    private static final Optional<Duration> TIME_TO_DECIDE = Optional.of(Duration.ofSeconds(10));

    private final ScreenHost host;
    private final Appearance appearance;
    private final FindTours findTours;
    private final GameOpener games;
    private final InputLine input = new InputLine();

    /** The user's own board and then the presets, each as it was last edited. */
    private final List<Board> shapes = new ArrayList<>();

    private int shown;
    private BoardWidget widget;
    private SquarePicker picker;
    private boolean closed;
    private boolean showsTour;
    private Optional<Square> start = Optional.empty();
    private Optional<TourPicture> tour = Optional.empty();
    private ScreenHost.Job search = ScreenHost.Job.NONE;
    private Message status = Message.of("shape.searching");
    private StyleRole statusRole = StyleRole.FAINT;

    public ShapeView(ScreenHost host, Appearance appearance, FindTours findTours, GameOpener games, Dimensions size) {
        this.host = host;
        this.appearance = appearance;
        this.findTours = findTours;
        this.games = games;
        shapes.add(Board.rectangle(size));
        shapes.addAll(ShapePresets.all());
        showShape(0);
    }

    private void showShape(int index) {
        shown = index;
        start = Optional.empty();
        widget = BoardWidget.forSteps(SquareNotation.forKnight(board().dimensions(), appearance.coords()));
        picker = new SquarePicker(board().dimensions(), widget, input, this::toggleHole, this::toggleHoleByName);
        decide();
    }

    private Board board() {
        return shapes.get(shown);
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("shape");
    }

    @Override
    public String subtitle() {
        return board().dimensions().toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("Enter", "key.hole"),
                new KeyHelp("p", "key.play-shape"),
                new KeyHelp("Tab", "key.next-shape"),
                new KeyHelp("t", "key.show-tour"),
                new KeyHelp("s", "key.fix-start"),
                new KeyHelp("o", "key.closed"),
                new KeyHelp("r", "key.no-holes"),
                new KeyHelp("←↓↑→", "key.move"),
                new KeyHelp("0-9 a-z", "key.type"));
    }

    @Override
    public boolean showsPath() {
        return showsTour;
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Messages messages = appearance.messages().withSquareNames(widget.notation());
        Canvas panel = widget.drawBeside(body, Optional.of(picker.cursor()), this::cell);
        Message tally = Message.of(
                closed ? "shape.tally-closed" : "shape.tally",
                board().squareCount(),
                board().holes().size());
        int y = panel.paragraph(0, messages.say(tally), StyleRole.ACCENT) + 1;
        panel.paragraph(y, messages.say(status), statusRole);
        input.draw(line, messages.say("shape.ask", widget.notation().convention()), StyleRole.TEXT);
    }

    private Cell cell(Square square) {
        if (board().isHole(square)) {
            return CommonCells.BLOCKED;
        }
        if (showsTour && tour.isPresent()) {
            return tour.get().cell(square);
        }
        return start.equals(Optional.of(square)) ? CommonCells.KNIGHT : Cell.EMPTY;
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (Keys.is(key, KeyType.Tab)) {
            showShape((shown + 1) % shapes.size());
            return true;
        }
        switch (input.isEmpty() ? Keys.typed(key).orElse(' ') : ' ') {
            case 'q', '?' -> {
                return false;
            }
            case 'p' ->
                tour.ifPresentOrElse(found -> games.open(KnightMatches.from(board(), found.square(0))), host::bell);
            case 't' -> showsTour = !showsTour;
            case 'r' -> edit(Set.of());
            case 's' -> {
                Optional<Square> cursor = Optional.of(picker.cursor());
                start = start.equals(cursor) ? Optional.empty() : cursor;
                decide();
            }
            case 'o' -> {
                closed = !closed;
                decide();
            }
            default -> {
                return picker.handle(key);
            }
        }
        return true;
    }

    private void toggleHoleByName(String text) {
        try {
            Square square = widget.notation().parse(text);
            picker.moveTo(square);
            toggleHole(square);
        } catch (BadInputException e) {
            setStatus(e.explanation(), StyleRole.BAD);
            host.bell();
        }
    }

    private void toggleHole(Square square) {
        Set<Square> holes = new HashSet<>(board().holes());
        if (!holes.remove(square)) {
            holes.add(square);
        }
        start = start.filter(fixed -> !fixed.equals(square));
        edit(holes);
    }

    private void edit(Set<Square> holes) {
        shapes.set(shown, new Board(board().dimensions(), holes));
        decide();
    }

    private void decide() {
        search.cancel();
        tour = Optional.empty();
        if (board().squareCount() < 2) {
            setStatus(Message.of("shape.too-small"), StyleRole.BAD);
            return;
        }
        setStatus(Message.of("shape.searching"), StyleRole.FAINT);
        TourProblem problem = new TourProblem(board(), start, Optional.empty(), closed);
        FindTours.Request request =
                new FindTours.Request(problem, Optional.empty(), OptionalLong.of(0), TIME_TO_DECIDE);
        search = host.start(() -> findTours.find(request), report -> show(report, problem));
    }

    private void show(FindTours.Report report, TourProblem problem) {
        if (report.outcome() instanceof Outcome.Found<Tour, NoTour> found) {
            tour = Optional.of(new TourPicture(found.value(), widget.notation()));
            setStatus(
                    Message.of(
                            "shape.has-tour",
                            found.value().start(),
                            found.value().end()),
                    StyleRole.GOOD);
        } else if (report.outcome() instanceof Outcome.Impossible<Tour, NoTour> impossible) {
            setStatus(
                    TourReasons.withSuggestion(
                            TourReasons.of(impossible.reason(), problem).message(), report.betterStart()),
                    StyleRole.BAD);
        } else {
            setStatus(Message.of("shape.undecided"), StyleRole.TEXT);
        }
    }

    private void setStatus(Message message, StyleRole role) {
        status = message;
        statusRole = role;
    }

    @Override
    public void onClose() {
        search.cancel();
    }
}
