package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.InputLines;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.GameWriter;
import dev.boardwalk.adapter.cli.output.JsonGameWriter;
import dev.boardwalk.adapter.cli.output.TextGameWriter;
import dev.boardwalk.application.explain.Commentary;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Action;
import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.PlayEvent;
import dev.boardwalk.application.port.in.Playing;
import jakarta.inject.Inject;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The queens game, one line of stdin at a time. */
@Command(name = "play")
final class QueensPlayCommand implements Subcommand {
    private final Playing playing;

    @Parameters(arity = "0..1", paramLabel = "N")
    String size = "8";

    @Inject
    QueensPlayCommand(Playing playing) {
        this.playing = playing;
    }

    @Override
    public ExitCode run(Invocation call) {
        Match match = playing.newGame(Values.size(size, Limit.QUEENS_GAME));
        SquareNotation notation = SquareNotation.forQueens(match.game().size(), call.coords());
        GameWriter writer = call.format(Format.TEXT, Format.JSON) == Format.JSON
                ? new JsonGameWriter(call.out())
                : new TextGameWriter(call.out(), call.notices(), call.messages(), notation, call.streams());
        InputLines lines = new InputLines(call.streams());
        writer.opening(match);
        while (!match.isOver()) {
            call.out().flush();
            call.notices().prompt(call.messages().say(Commentary.status(match, notation)));
            Optional<String> line = lines.next();
            if (line.isEmpty() && call.streams().inKind() == Streams.Kind.TERMINAL) {
                call.notices().aside("");
            }
            Playing.Turn turn = line.isPresent()
                    ? playing.answer(match, line.get(), notation)
                    : playing.act(match, new Action.Quit());
            if (turn.event() instanceof PlayEvent.Refused || turn.event() instanceof PlayEvent.Attacked) {
                call.notices().bell();
            }
            writer.turn(turn);
            match = turn.match();
        }
        writer.ending(match);
        return match.stage() == Match.Stage.LOST ? ExitCode.NO : ExitCode.DONE;
    }
}
