package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.ReasonText;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What every command runs with: the streams, the language and the common options. */
public record Invocation(
        Streams streams,
        Output out,
        Notices notices,
        Messages messages,
        boolean languageChosen,
        Optional<String> formatName,
        Optional<Coords> coords,
        Optional<Duration> timeout) {
    /** The chosen format, which must be one of those offered. The first is the default. */
    Format format(Format... offered) {
        return formatName.isPresent()
                ? OptionValues.choice("--format", formatName.get(), List.of(offered))
                : offered[0];
    }

    /** Reads a square. The two puzzles read numbers differently, so a user at a terminal is told how. */
    Square square(String option, String text, SquareNotation notation) {
        Square square = OptionValues.named(option, () -> notation.parse(text));
        if (notation.isNumeric(text) && streams.errKind() == Streams.Kind.TERMINAL) {
            Message reading =
                    new SquareNotation(notation.dimensions(), notation.numbers(), notation.numbers()).convention();
            notices.aside(messages.say("cli.reading", option, text, notation.chessName(square), reading));
        }
        return square;
    }

    Optional<Square> optionalSquare(String option, @Nullable String text, SquareNotation notation) {
        return text == null ? Optional.empty() : Optional.of(square(option, text, notation));
    }

    List<Square> squares(String option, List<String> texts, SquareNotation notation) {
        List<Square> squares = new ArrayList<>();
        for (String text : texts) {
            squares.add(square(option, text, notation));
        }
        return squares;
    }

    /** A file named on the command line, where {@code -} is stdin. */
    UserFile file(String name) {
        return name.equals("-") ? new UserFile.Piped(name, streams.in()) : new UserFile.OnDisk(name);
    }

    /** Something that the user must hear, though the command goes on. */
    void warn(Message warning) {
        notices.error(messages.say(warning));
    }

    ExitCode answerNo(Message reason, SquareNotation notation) {
        out.flush();
        notices.error(ReasonText.explain(messages, reason, notation));
        return ExitCode.NO;
    }

    ExitCode giveUp(Message reason) {
        out.flush();
        notices.error(messages.say(reason));
        return ExitCode.GAVE_UP;
    }
}
