package dev.boardwalk.adapter.cli;

import dev.boardwalk.adapter.cli.value.BadValueException;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns picocli's parsing errors, such as an unknown option, into messages in the user's language. */
final class UsageErrors {
    private UsageErrors() {}

    static Message explain(ParameterException error) {
        if (error.getCause() instanceof BadValueException badValue) {
            return badValue.about(name(error.getArgSpec()));
        }
        String command = error.getCommandLine().getCommandSpec().qualifiedName();
        return Message.of("two-sentences", describe(error), Message.of("cli.see-help", command));
    }

    private static Message describe(ParameterException error) {
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            Message.Quote word = new Message.Quote(unmatched.getUnmatched().get(0));
            Set<String> commands = error.getCommandLine().getSubcommands().keySet();
            if (!unmatched.isUnknownOption() && commands.isEmpty()) {
                return Message.of("cli.extra-argument", word);
            }
            Message complaint = unmatched.isUnknownOption()
                    ? Message.of("cli.unknown-option", word)
                    : Message.of("cli.unknown-command", word, String.join(", ", commands));
            // Picocli's suggestions compare pairs of letters, so they miss a short word with two letters swapped, such
            // as "lsit". Commands with the same letters are therefore suggested first.
            List<String> suggestions = Stream.concat(
                            commands.stream()
                                    .filter(command -> sortedLetters(command).equals(sortedLetters(word.text()))),
                            unmatched.getSuggestions().stream())
                    .toList();
            return suggestions.isEmpty()
                    ? complaint
                    : Message.of("two-sentences", complaint, Message.of("cli.did-you-mean", suggestions.get(0)));
        }
        if (error instanceof MissingParameterException missing) {
            return Message.of("cli.missing-value", name(missing.getMissing().get(0)));
        }
        if (error instanceof OverwrittenOptionException repeated) {
            return Message.of("cli.repeated-option", name(repeated.getOverwritten()));
        }
        return Message.of("cli.unusable", String.valueOf(error.getMessage()));
    }

    private static List<Integer> sortedLetters(String word) {
        return word.chars().sorted().boxed().toList();
    }

    private static String name(CommandLine.Model.ArgSpec argument) {
        return argument instanceof CommandLine.Model.OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
