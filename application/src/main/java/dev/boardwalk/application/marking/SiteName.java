package dev.boardwalk.application.marking;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a name that a course site has given to a file or folder.
 *
 * <ul>
 *   <li>Canvas writes {@code lastfirst_1001_50002_output.txt}, with {@code LATE} before the student's number if need be. Typed
 *       text ends in {@code _text.html}, and anonymous marking puts {@code anon_} and a code in place of name and number.
 *   <li>Moodle writes {@code Full Name_2001_assignsubmission_file}, as a folder or before the name of each file.
 * </ul>
 *
 * @param file what the student called the file
 */
record SiteName(String student, String id, String file) {
    private static final int SHORTEST_SURE_ID = 4;
    private static final List<Pattern> SCHEMES = List.of(
            Pattern.compile("(.+?)(?:_(\\d++))?_assign(?:submission|feedback)_[a-z]++_?(.*)"),
            Pattern.compile("(?:LATE_)?(anon)_([A-Za-z\\d]{5})_(?:\\d++_|(?=(?:text|link)\\.html$))(.+)"),
            Pattern.compile(
                    "([\\p{Ll}\\p{Lo}][\\p{Ll}\\p{Lo}\\p{M}\\d_-]*?)(?:_LATE|_late)?_(\\d++)_(?:\\d++_|(?=(?:text|link)\\.html$))(.+)"));

    static Optional<SiteName> of(String name) {
        return SCHEMES.stream()
                .map(scheme -> scheme.matcher(name))
                .filter(Matcher::matches)
                .findFirst()
                .map(parts ->
                        new SiteName(parts.group(1), Objects.requireNonNullElse(parts.group(2), ""), parts.group(3)));
    }

    /**
     * Whether a course site has named these entries. A name such as {@code lab_2_20260001_ann.txt} has Canvas's shape too, but then
     * the "student" is a common word, or is the same for all and has a small number.
     */
    static boolean areUsedFor(List<Entry> entries) {
        List<SiteName> names = entries.stream()
                .flatMap(entry -> of(entry.name()).stream())
                .filter(name -> !Names.isCommon(name.student()))
                .toList();
        boolean isOnePrefix = names.stream().map(SiteName::id).distinct().count() == 1
                && names.get(0).id().matches("\\d{1," + (SHORTEST_SURE_ID - 1) + "}");
        return entries.stream().anyMatch(entry -> entry.name().contains("_assignsubmission_"))
                || (2 * names.size() > entries.size() && !isOnePrefix);
    }
}
