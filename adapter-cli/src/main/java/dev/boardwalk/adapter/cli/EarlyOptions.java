package dev.boardwalk.adapter.cli;

import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.UserInput;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds {@code --lang} and {@code --verbose} before the arguments are parsed, because they decide how an error in
 * parsing is reported.
 */
record EarlyOptions(Optional<Language> language, boolean verbose) {
    static EarlyOptions scan(List<String> arguments) {
        Optional<Language> language = Optional.empty();
        boolean verbose = false;
        String previous = "";
        for (String argument : arguments) {
            if (argument.equals("--")) {
                break;
            }
            verbose |= argument.equals("--verbose") || argument.equalsIgnoreCase("--verbose=true");
            if (previous.equals("--lang") || argument.startsWith("--lang=")) {
                String name = UserInput.normalize(argument.substring(argument.indexOf('=') + 1));
                language = Stream.of(Language.values())
                        .filter(candidate -> candidate.name().equalsIgnoreCase(name))
                        .findFirst();
            }
            previous = argument;
        }
        return new EarlyOptions(language, verbose);
    }
}
