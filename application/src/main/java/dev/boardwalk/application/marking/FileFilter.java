package dev.boardwalk.application.marking;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which files count, given the patterns of {@code --only}. In those, {@code *} stands for any text and {@code ?} for one character. */
final class FileFilter {
    /** Canvas renames a file that is handed in again: {@code output.txt} becomes {@code output-1.txt}. */
    private static final Pattern REPEAT_NUMBER = Pattern.compile("-\\d{1,2}(?=\\.\\w++$)");

    private final List<Pattern> patterns;

    FileFilter(List<String> globs) {
        patterns = globs.stream().map(FileFilter::compile).toList();
    }

    private static Pattern compile(String glob) {
        return Pattern.compile(
                Normalizer.normalize(glob, Normalizer.Form.NFC)
                        .replaceAll("\\*++", "*")
                        .codePoints()
                        .mapToObj(symbol ->
                                symbol == '*' ? ".*" : symbol == '?' ? "." : Pattern.quote(Character.toString(symbol)))
                        .collect(Collectors.joining()),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** An archive comes here only if it cannot be opened. It counts, because the named file may be in it. */
    boolean admits(String name) {
        return patterns.isEmpty()
                || Names.isArchive(name)
                || Stream.of(name, REPEAT_NUMBER.matcher(name).replaceFirst(""))
                        .anyMatch(form -> patterns.stream()
                                .anyMatch(pattern -> pattern.matcher(form).matches()));
    }
}
