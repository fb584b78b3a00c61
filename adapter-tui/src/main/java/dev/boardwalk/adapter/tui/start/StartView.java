package dev.boardwalk.adapter.tui.start;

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
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The screen on which the user chooses the knight's first square. If no tour can start there, it explains why. */
final class StartView implements View {
    private final ScreenHost host;
    private final Appearance appearance;
    private final FindTours findTours;
    private final ScreenText text;
    private final SquareNotation notation;
    private final BoardWidget board;
    private final InputLine input = new InputLine();
    private final SquarePicker picker;
    private final Consumer<Square> onChosen;
    private Optional<Message> error = Optional.empty();

    StartView(
            ScreenHost host,
            Appearance appearance,
            FindTours findTours,
            ScreenText text,
            Dimensions dimensions,
            Square first,
            Consumer<Square> onChosen) {
        this.host = host;
        this.appearance = appearance;
        this.findTours = findTours;
        this.text = text;
        this.onChosen = onChosen;
        notation = SquareNotation.forKnight(dimensions, appearance.coords());
        board = BoardWidget.forSteps(notation);
        picker = new SquarePicker(dimensions, board, input, square -> choose(Optional.of(square)), this::chooseByName);
        picker.moveTo(first);
    }

    @Override
    public ScreenText text() {
        return text;
    }

    @Override
    public String subtitle() {
        return notation.dimensions().toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("Enter", "key.start"),
                new KeyHelp("r", "key.random"),
                new KeyHelp("←↓↑→", "key.move"),
                new KeyHelp("0-9 a-z", "key.type"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas panel = board.drawBeside(
                body,
                Optional.of(picker.cursor()),
                square -> square.equals(picker.cursor()) ? CommonCells.KNIGHT : Cell.EMPTY);
        int y = panel.paragraph(0, appearance.say("start.choose"), StyleRole.ACCENT) + 1;
        panel.paragraph(
                y,
                appearance.messages().withSquareNames(notation).say(error.orElse(text.about())),
                error.isPresent() ? StyleRole.BAD : StyleRole.TEXT);
        input.draw(line, appearance.say("start.ask", notation.convention()), StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (input.isEmpty() && Keys.is(key, 'r')) {
            choose(Optional.empty());
            return true;
        }
        return !(input.isEmpty() && Keys.isGlobal(key)) && picker.handle(key);
    }

    private void chooseByName(String text) {
        try {
            choose(Optional.of(notation.parse(text)));
        } catch (BadInputException e) {
            showError(e.explanation());
        }
    }

    private void choose(Optional<Square> wanted) {
        error = Optional.empty();
        Outcome<Square, FindTours.Refusal> outcome = findTours.start(
                new TourProblem(Board.rectangle(notation.dimensions()), wanted, Optional.empty(), /* closed= */ false),
                Optional.empty());
        outcome.found().or(() -> wanted).ifPresent(picker::moveTo);
        outcome.found().ifPresent(onChosen);
        if (outcome instanceof Outcome.Impossible<Square, FindTours.Refusal> impossible) {
            showError(TourReasons.withSuggestion(
                    impossible.reason().why().message(), impossible.reason().betterStart()));
        }
    }

    private void showError(Message message) {
        error = Optional.of(message);
        host.bell();
    }
}
