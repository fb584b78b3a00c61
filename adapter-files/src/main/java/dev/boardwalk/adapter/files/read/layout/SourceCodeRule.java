package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Refuses a program's source code, whose arrays would otherwise pass for answers. It rewrites nothing. */
public record SourceCodeRule(String fileName) implements LayoutRule {
    private static final Pattern SOURCE_NAME =
            Pattern.compile("(?i).*\\.(?:c|cc|cpp|cxx|h|hpp|cs|java|kt|py|js|ts|go|rs|rb|php|m|pas)");

    /** What only a program has: an import, the head of a function or a class, or a call that prints. */
    private static final Pattern DECLARATION = Pattern.compile(
            "#\\s*+(?:include|define)\\b|import [\\w.*]++|from [\\w.]++ import |using namespace |package [\\w.]++;?$"
                    + "|(?:def|func|fn|function) \\w++\\s*+\\(|(?:public |private )?class \\w++\\s*+[:({]|(?:public|private|static) \\w++ "
                    + "|(?:void|int|bool) \\w++\\s*+\\(|(?:print|printf|console\\.log|system\\.out\\.\\w++)\\s*+\\(|(?:std::)?cout\\s*+<<");

    private static final Pattern STATEMENT =
            Pattern.compile("(?:for|while|if|elif|else|return)\\b|//|[\\w.\\[\\]]++\\s*+[-+]?=|\\}$");

    /** A report may quote a few lines of its program, so code must make up a good part of the file. */
    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        if (sample.stream().noneMatch(line -> isDeclaration(line.text()))) {
            return Optional.empty();
        }
        long code = sample.stream()
                .map(DataLine::text)
                .filter(text -> isDeclaration(text)
                        || text.endsWith(";")
                        || text.endsWith("{")
                        || STATEMENT.matcher(text).lookingAt())
                .count();
        if (SOURCE_NAME.matcher(fileName).matches() || 3 * code >= sample.size()) {
            throw new NoAnswerException(fileName, Message.of("file.source-code"));
        }
        return Optional.empty();
    }

    private static boolean isDeclaration(String text) {
        return !text.isEmpty()
                && (text.charAt(0) == '#' || Character.isLetter(text.charAt(0)))
                && DECLARATION.matcher(text).lookingAt();
    }
}
