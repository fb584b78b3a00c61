package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.adapter.cli.command.CommandGroup;
import dev.boardwalk.adapter.cli.command.GameLoop;
import dev.boardwalk.adapter.cli.command.Invocation;
import dev.boardwalk.adapter.cli.command.Subcommand;
import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.play.GameDisplay;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.bootstrap.Plugins;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import picocli.CommandLine.Command;

/** Everything that the toy game adds: one class for each module, and one line to register each. */
final class RooksPlugins {
    private static final ScreenText TEXT =
            new ScreenText(ToyWords.of("Rooks"), ToyWords.of("A toy."), ToyWords.of("One rook on each line."));

    static final CommandGroup COMMAND = new CommandGroup(RooksCommand.class, List.of());

    private RooksPlugins() {}

    static Plugins addTo(Plugins plugins) {
        return plugins.with(GameRules.class, RooksRules.class)
                .with(GameFormat.class, RooksFormat.class)
                .with(GamePrinter.class, RooksPrinter.class)
                .with(GameDisplay.class, RooksDisplay.class)
                .with(MenuEntry.class, RooksEntry.class);
    }

    static final class RooksRules implements GameRules<RooksGame> {
        @Override
        public Class<RooksGame> handles() {
            return RooksGame.class;
        }

        @Override
        public List<GameKind> kinds() {
            return List.of(RooksGame.KIND);
        }

        @Override
        public SquareNotation notation(Dimensions board, Optional<Coords> chosen) {
            return SquareNotation.forQueens(board.rows(), chosen);
        }

        @Override
        public Message prompt(RooksGame game, Message convention) {
            return ToyWords.of("Rook " + (game.moves().size() + 1) + "?");
        }

        @Override
        public Optional<Reason> refusal(RooksGame game, Square square) {
            return game.goodMoves().contains(square)
                    ? Optional.empty()
                    : Optional.of(new Reason("line-taken", ToyWords.of("That line has a rook.")));
        }

        @Override
        public Reason refusalWhileStopped() {
            throw new AssertionError("This game never stops");
        }

        @Override
        public Message deadEnd() {
            throw new AssertionError("This game has no dead end");
        }

        @Override
        public Optional<PlayEvent.Hinted> hint(RooksGame game, Budget budget) {
            return Optional.of(new PlayEvent.Hinted(
                    new Reason("free-lines", ToyWords.of("Its lines are free.")),
                    Optional.of(game.goodMoves().get(0)),
                    OptionalInt.empty()));
        }
    }

    static final class RooksFormat implements GameFormat<RooksGame> {
        @Override
        public Class<RooksGame> handles() {
            return RooksGame.class;
        }

        @Override
        public Start startOf(RooksGame game) {
            return new Start(game.dimensions(), List.of(), List.of());
        }

        @Override
        public RooksGame restore(Start start, int stepsUndone, int hints) {
            return new RooksGame(start.dimensions(), List.of(), stepsUndone, hints);
        }
    }

    static final class RooksPrinter implements GamePrinter<RooksGame> {
        @Override
        public Class<RooksGame> handles() {
            return RooksGame.class;
        }

        @Override
        public Message goal(RooksGame game) {
            return TEXT.about();
        }

        @Override
        public Map<Square, BoardPainter.Mark> marks(RooksGame game) {
            return Map.of();
        }

        @Override
        public List<Square> path(RooksGame game) {
            return game.moves();
        }
    }

    @Command(name = "rooks")
    static final class RooksCommand implements Subcommand {
        private final GameLoop loop;

        @Inject
        RooksCommand(GameLoop loop) {
            this.loop = loop;
        }

        @Override
        public ExitCode run(Invocation call) {
            return loop.play(call, RooksGame.newMatch(3), Optional.empty());
        }
    }

    static final class RooksDisplay implements GameDisplay<RooksGame> {
        @Override
        public Class<RooksGame> handles() {
            return RooksGame.class;
        }

        @Override
        public ScreenText text(GameKind kind) {
            return TEXT;
        }

        @Override
        public BoardWidget board(SquareNotation notation) {
            return new BoardWidget(notation, 1);
        }

        @Override
        public Function<Square, Cell> cells(RooksGame game) {
            return square -> game.moves().contains(square) ? Cell.of(Glyph.TARGET) : Cell.EMPTY;
        }

        @Override
        public List<Message> facts(RooksGame game) {
            return List.of(ToyWords.of("rooks " + game.moves().size()));
        }

        @Override
        public KeyHelp moveKey() {
            return new KeyHelp("Enter", "key.place");
        }

        @Override
        public void startAnother(GameKind kind, RooksGame left, GameOpener games) {
            games.open(RooksGame.newMatch(left.dimensions().rows()));
        }
    }

    static final class RooksEntry implements MenuEntry {
        private final GameOpener games;

        @Inject
        RooksEntry(GameOpener games) {
            this.games = games;
        }

        @Override
        public ScreenText text() {
            return TEXT;
        }

        @Override
        public void open(String size) {
            games.resumeOrOpen(RooksGame.newMatch(Integer.parseInt(size)));
        }
    }
}
