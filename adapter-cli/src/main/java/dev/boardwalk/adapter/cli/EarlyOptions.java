package dev.boardwalk.adapter.cli;

import dev.boardwalk.application.text.Language;
import java.util.List;
import java.util.Optional;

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
            verbose |= argument.equals("--verbose");
            String option = previous.equals("--lang") ? "--lang=" + argument : argument;
            for (Language candidate : Language.values()) {
                if (option.equalsIgnoreCase("--lang=" + candidate.name())) {
                    language = Optional.of(candidate);
                }
            }
            previous = argument;
        }
        return new EarlyOptions(language, verbose);
    }
}
