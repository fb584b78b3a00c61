package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises a program's source code, whose arrays would otherwise pass for answers.  */
public final class SourceCode {
    private static final Pattern SOURCE_NAME =
            Pattern.compile("(?i).*\\.(?:c|cc|cpp|cxx|h|hpp|cs|java|kt|py|js|ts|go|rs|rb|php|m|pas)");

    /** What only a program has: an import, the head of a function or a class, or a call that prints. */
    private static final Pattern DECLARATION = Pattern.compile(
            "#\\s*+(?:include|define)\\b|import [\\w.*]++|from [\\w.]++ import |using namespace |package [\\w.]++;?$"
                    + "|(?:def|func|fn|function) \\w++\\s*+\\(|(?:public |private )?class \\w++\\s*+[:({]|(?:public|private|static) \\w++ "
                    + "|(?:void|int|bool) \\w++\\s*+\\(|(?:print|printf|console\\.log|system\\.out\\.\\w++)\\s*+\\(|(?:std::)?cout\\s*+<<");

    private static final int LONGEST_LINE = 400;
    private static final Pattern KEYWORD = Pattern.compile(
            "(?:for|while|if|elif|else|return)\\b.*[:({=\\[]|return\\b|//|/\\*|\\}|\\w++(?:\\[\\w++])++\\s*+[-+]?= ?[a-z\\[]");
    private static final Pattern STATEMENT =
            Pattern.compile("(?:for|while|if|elif|else|return)\\b|//|[\\w.\\[\\]]++\\s*+[-+]?=|\\}$");

    /** The table of the knight's moves, such as <code>{-2, 1}, {-1, 2},</code> or {@code dx = [2, 1, -1, -2]}. */
    private static final Pattern OFFSETS = Pattern.compile(".*-2\\b.*[\\])},;]");

    private SourceCode() {}

    /** Blanks the lines of a report that are a listing of its program. The lines keep their numbers. */
    public static String removedFrom(String report) {
        if (report.lines().noneMatch(line -> isDeclaration(plain(line)))) {
            return report;
        }
        return report.lines().map(line -> isListed(plain(line)) ? "" : line).collect(Collectors.joining("\n"));
    }

    /** A listing may have its lines numbered. */
    private static String plain(String line) {
        return line.length() > LONGEST_LINE
                ? ""
                : UserInput.normalize(line).replaceFirst("^\\d++\\.?\\s++(?=[a-z#/}])", "");
    }

    private static boolean isListed(String text) {
        boolean hasLetters = text.chars().anyMatch(Character::isLetter);
        return isDeclaration(text)
                || (hasLetters && (text.endsWith(";") || text.endsWith("{") || text.contains("; //")))
                || KEYWORD.matcher(text).lookingAt()
                || OFFSETS.matcher(text).matches();
    }

    /** A report may quote a few lines of its program, so code must make up a good part of the file. */
    static void refuse(String fileName, List<AnswerLine> sample) {
        if (sample.stream().noneMatch(line -> isDeclaration(line.text()))) {
            return;
        }
        long code = sample.stream()
                .map(AnswerLine::text)
                .filter(text -> isDeclaration(text)
                        || text.endsWith(";")
                        || text.endsWith("{")
                        || STATEMENT.matcher(text).lookingAt())
                .count();
        if (SOURCE_NAME.matcher(fileName).matches() || 3 * code >= sample.size()) {
            throw new NoAnswerException(fileName, Message.of("file.source-code"));
        }
    }

    private static boolean isDeclaration(String text) {
        return !text.isEmpty()
                && (text.charAt(0) == '#' || Character.isLetter(text.charAt(0)))
                && DECLARATION.matcher(text).lookingAt();
    }
}
