package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.ReasonText;
import dev.boardwalk.adapter.cli.output.SearchEnding;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a command needs for one run: the streams, the language and the options that all commands share. Its
 * methods read common values and report common endings.
 *
 * @param group the word before the command's name. In {@code regions solve}, it tells the shared {@code solve} command
 *     which type of puzzle is meant
 * @param out takes the result, while {@code notices} takes what goes to stderr
 * @param languageChosen whether the language comes from {@code --lang}, and not from the locale
 * @param coords how the user wants squares to be written, if {@code --coords} was given
 */
public record Invocation(
        String group,
        Streams streams,
        Output out,
        Notices notices,
        Messages messages,
        boolean languageChosen,
        FormatChoice formatChoice,
        Optional<Coords> coords,
        Deadline deadline) {
    /** Returns what is left of {@code --timeout}, which is for the whole command. */
    Optional<Duration> timeout() {
        return deadline.timeLeft();
    }

    /**
     * Returns the chosen format, which must be one of those offered. The first of them is the default. Whatever is offered as SVG can be had as PNG
     * too. The command then writes SVG all the same, and {@link CommandRunner} draws it.
     */
    Format format(Format... offered) {
        Format format = formatChoice.among(Stream.of(offered)
                .flatMap(one -> one == Format.SVG ? Stream.of(one, Format.PNG) : Stream.of(one))
                .toList());
        if (format.isBinary() && streams.outKind() == Streams.Kind.TERMINAL) {
            throw new BadInputException("cli.binary-to-terminal", format.name().toLowerCase(Locale.ROOT));
        }
        return format == Format.PNG ? Format.SVG : format;
    }

    Invocation writingTo(Output other) {
        return new Invocation(group, streams, other, notices, messages, languageChosen, formatChoice, coords, deadline);
    }

    /**
     * Parses an option's square. The queens and the knight read a pair of numbers differently, so a user at a terminal
     * is told which square the numbers were taken to mean.
     */
    Square square(String option, String text, SquareNotation notation) {
        Square square = OptionValues.parseOption(option, () -> notation.parse(text));
        if (notation.isNumeric(text) && streams.errKind() == Streams.Kind.TERMINAL) {
            Message reading =
                    new SquareNotation(notation.dimensions(), notation.numbers(), notation.numbers()).convention();
            notices.noteAtTerminal(messages.say("cli.reading", option, text, notation.chessName(square), reading));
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

    /** Returns the file that an argument names. The name {@code -} means stdin. */
    UserFile file(String name) {
        return name.equals("-") ? new UserFile.Piped(name, streams.in()) : new UserFile.OnDisk(name);
    }

    /** Shows a line of progress in place of the last one, if stderr is a terminal. */
    void showProgress(Message progress) {
        if (notices.canRedraw()) {
            notices.redraw(messages.say(progress));
        }
    }

    /** Prints a warning, even under {@code --quiet}. The command goes on. */
    void warn(Message warning) {
        notices.error(messages.say(warning));
    }

    /** Prints why a search found nothing, if so, on stderr after the results. It returns the search's exit code. */
    ExitCode end(SearchEnding ending, SquareNotation notation) {
        out.flush();
        ending.reason().ifPresent(why -> notices.error(ReasonText.explain(messages, why.message(), notation)));
        return ending.exit();
    }

    /** Prints why the answer is no, after any results so far, and returns the exit code for that. */
    ExitCode answerNo(Message reason, SquareNotation notation) {
        out.flush();
        notices.error(ReasonText.explain(messages, reason, notation));
        return ExitCode.NO;
    }

    /** Prints why the command stopped early, after any results so far, and returns the exit code for that. */
    ExitCode giveUp(Message reason) {
        out.flush();
        notices.error(messages.say(reason));
        return ExitCode.GAVE_UP;
    }
}
