package dev.boardwalk.adapter.files.read.roster;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.RosterRow;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says which columns of a roster hold names and IDs. A header tells by its words, such as "Last name" or 学号. Without one, a
 * column of long numbers holds the IDs, and the first columns of words hold the names.
 *
 * @param ids the columns of IDs and logins, of which the first is the one to show
 * @param firstRow the index of the row after the header
 */
record RosterColumns(List<Integer> names, List<Integer> ids, int firstRow) {
    private static final int LAST_ROW_OF_A_HEADER = 20;
    private static final Pattern FULL_NAME =
            Pattern.compile("(?:full|student|students|sortable)?name|students?|(?:学生)?姓名|学生|名字");
    private static final Pattern PART_OF_A_NAME = Pattern.compile(
            "(?:first|last|given|family|sur|fore|middle|vor|nach)name|first|last|nom|prénom|nombre|apellidos?|姓|名|姓氏");
    private static final Pattern ID = Pattern.compile(
            "(?:student|sisuser|user)?id(?:number|no)?|student(?:number|no|nr)|matrikelnummer|identifier|学号|学生学号|学籍号");
    private static final Pattern LOGIN =
            Pattern.compile("(?:sis)?login(?:id)?|(?:github)?(?:username|login)|github|email(?:address)?|用户名|账号|邮箱");

    /** Gradebooks and spreadsheets add these rows. */
    private static final Pattern NO_STUDENT = Pattern.compile("pointspossible|studenttest|teststudent|total|合计|总计");

    static RosterColumns of(List<List<String>> table) {
        for (int row = 0; row < Math.min(LAST_ROW_OF_A_HEADER, table.size()); row++) {
            List<String> header = table.get(row);
            List<List<String>> rest = table.subList(row + 1, table.size());
            List<Integer> parts = columns(header, PART_OF_A_NAME);
            List<Integer> whole = columns(header, FULL_NAME).stream().limit(1).toList();
            List<Integer> names = parts.size() > 1
                    ? parts
                    : Stream.concat(whole.stream(), parts.stream()).sorted().toList();
            List<Integer> ids = Stream.of(ID, LOGIN)
                    .flatMap(words -> columns(header, words).stream())
                    .filter(column -> !isSerial(rest, column))
                    .toList();
            if (Stream.concat(names.stream(), ids.stream())
                    .anyMatch(column -> Collections.frequency(header, header.get(column)) > 1)) {
                throw new BadInputException("roster.side-by-side");
            }
            if (!names.isEmpty() || !ids.isEmpty()) {
                // Only one of the two may have a word that is known here.
                RosterColumns byShape = byShape(rest);
                return new RosterColumns(
                        names.isEmpty()
                                ? byShape.names.stream()
                                        .filter(column -> !ids.contains(column))
                                        .toList()
                                : names,
                        ids.isEmpty() ? byShape.ids : ids,
                        row + 1);
            }
        }
        return byShape(table);
    }

    private static List<Integer> columns(List<String> header, Pattern words) {
        return IntStream.range(0, header.size())
                .filter(column -> words.matcher(letters(header.get(column))).matches())
                .boxed()
                .toList();
    }

    /** A column that counts from 1 numbers the rows, whatever its header says. */
    private static boolean isSerial(List<List<String>> rows, int column) {
        return rows.size() > 1
                && cell(rows.get(0), column).equals("1")
                && cell(rows.get(1), column).equals("2");
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
    }

    private static RosterColumns byShape(List<List<String>> table) {
        int width = table.stream().mapToInt(List::size).max().orElse(0);
        List<Integer> ids = IntStream.range(0, width)
                .filter(column -> isMostly(table, column, "\\S*\\d{4}\\S*|\\d[.,]\\d++[Ee]\\+\\d\\d|\\S+@\\S+"))
                .boxed()
                .toList();
        List<Integer> words = IntStream.range(0, width)
                .filter(column -> !ids.contains(column) && isMostly(table, column, ".*\\p{L}.*"))
                .boxed()
                .toList();
        // Two columns of single words are a given name and a surname. A Chinese name is whole without a space.
        boolean isInTwoParts = words.size() > 1
                && words.get(1) == words.get(0) + 1
                && isMostly(table, words.get(0), "[^\\s\\p{IsHan}]++");
        int firstRow = ids.isEmpty()
                ? 0
                : (int) table.stream()
                        .takeWhile(row -> !cell(row, ids.get(0)).matches(".*[\\d@].*")
                                || (!words.isEmpty() && cell(row, words.get(0)).isEmpty()))
                        .count();
        return new RosterColumns(words.stream().limit(isInTwoParts ? 2 : 1).toList(), ids, firstRow);
    }

    /** A column of genders or groups repeats itself, and names and IDs hardly do. */
    private static boolean isMostly(List<List<String>> table, int column, String shape) {
        return 2
                        * table.stream()
                                .map(row -> cell(row, column))
                                .filter(Pattern.compile(shape).asMatchPredicate())
                                .distinct()
                                .count()
                > table.stream().filter(row -> !String.join("", row).isEmpty()).count();
    }

    private static String cell(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }

    Optional<RosterRow> studentIn(List<String> row) {
        String name = names.stream()
                .map(column -> cell(row, column))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
        // Moodle's worksheet writes "Participant 2001", and a hand-in may be named by an address without its host.
        List<String> keys = ids.stream()
                .map(column -> cell(row, column).replaceFirst("^\\p{L}++ (?=\\d++$)|@.*", ""))
                .filter(key -> !key.isEmpty())
                .toList();
        boolean isHeaderAgain = FULL_NAME.matcher(letters(name)).matches()
                || keys.stream().anyMatch(key -> ID.matcher(letters(key)).matches());
        boolean isNoStudent =
                row.stream().anyMatch(cell -> NO_STUDENT.matcher(letters(cell)).matches());
        return (name.isEmpty() && keys.isEmpty()) || isHeaderAgain || isNoStudent
                ? Optional.empty()
                : Optional.of(new RosterRow(
                        name,
                        keys.stream().findFirst().orElse(""),
                        keys.stream().skip(1).toList()));
    }
}
