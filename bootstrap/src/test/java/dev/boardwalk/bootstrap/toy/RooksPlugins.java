package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.adapter.cli.command.CommandEntry;
import dev.boardwalk.adapter.cli.command.GameLoop;
import dev.boardwalk.adapter.cli.command.Invocation;
import dev.boardwalk.adapter.cli.command.Subcommand;
import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.play.GameDisplay;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.bootstrap.Plugins;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Command;

/** Everything that the toy game adds: one class for each module, and one line to register each. */
final class RooksPlugins {
    private static final ScreenText TEXT =
            new ScreenText(ToyWords.of("Rooks"), ToyWords.of("A toy."), ToyWords.of("One rook on each line."));

    static final CommandEntry COMMAND = new CommandEntry(Optional.empty(), RooksCommand.class);

    private RooksPlugins() {}

    static Plugins addTo(Plugins plugins) {
        return plugins.with(GameRules.class, RooksRules.class)
                .with(GameFormat.class, RooksFormat.class)
                .with(GamePrinter.class, RooksPrinter.class)
                .with(GameDisplay.class, RooksDisplay.class)
                .with(MenuEntries.class, RooksEntry.class);
    }

    static final class RooksRules implements GameRules<RooksBoard> {
        @Override
        public Class<RooksBoard> handles() {
            return RooksBoard.class;
        }

        @Override
        public List<GameKind> kinds() {
            return List.of(RooksBoard.KIND);
        }

        @Override
        public SquareNotation notation(Dimensions board, Optional<Coords> chosen) {
            return SquareNotation.forQueens(board.rows(), chosen);
        }

        @Override
        public Message prompt(Game game, Message convention) {
            return ToyWords.of("Rook " + (game.pieces().size() + 1) + "?");
        }

        @Override
        public Optional<Reason> refusal(Game game, Square square) {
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
        public Optional<PlayEvent.Hinted> hint(Game game, Budget budget) {
            return Optional.of(PlayEvent.Hinted.toPlay(
                    game.goodMoves().get(0), new Reason("free-lines", ToyWords.of("Its lines are free.")), List.of()));
        }
    }

    static final class RooksFormat implements GameFormat<RooksBoard> {
        @Override
        public Class<RooksBoard> handles() {
            return RooksBoard.class;
        }

        @Override
        public RooksBoard board(Dimensions dimensions, List<Square> given, List<Square> blocked) {
            return new RooksBoard(dimensions);
        }
    }

    static final class RooksPrinter implements GamePrinter<RooksBoard> {
        @Override
        public Class<RooksBoard> handles() {
            return RooksBoard.class;
        }

        @Override
        public Message goal(Game game) {
            return TEXT.about();
        }

        @Override
        public void paint(Game game, Output out, SquareNotation notation, Streams streams) {
            new BoardPainter(out, notation, streams).paintWithAxes(square -> BoardPainter.Mark.EMPTY, game.pieces());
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
            return loop.play(call, RooksBoard.newMatch(3), Optional.empty());
        }
    }

    static final class RooksDisplay implements GameDisplay<RooksBoard> {
        @Override
        public Class<RooksBoard> handles() {
            return RooksBoard.class;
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
        public Function<Square, Cell> cells(Game game) {
            return square -> game.pieces().contains(square) ? Cell.of(Glyph.TARGET) : Cell.EMPTY;
        }

        @Override
        public List<Message> facts(Game game, Score score) {
            return List.of(ToyWords.of("rooks " + game.pieces().size()));
        }

        @Override
        public KeyHelp moveKey() {
            return new KeyHelp("Enter", "key.place");
        }

        @Override
        public void startAnother(Match left, GameOpener games) {
            games.open(RooksBoard.newMatch(left.game().dimensions().rows()));
        }
    }

    static final class RooksEntry implements MenuEntries {
        private final GameOpener games;

        @Inject
        RooksEntry(GameOpener games) {
            this.games = games;
        }

        @Override
        public List<MenuEntry> list() {
            return List.of(new MenuEntry(
                    MenuEntry.Group.MORE,
                    TEXT,
                    Previews::pieces,
                    size -> games.resumeOrOpen(RooksBoard.newMatch(Integer.parseInt(size)))));
        }
    }
}
