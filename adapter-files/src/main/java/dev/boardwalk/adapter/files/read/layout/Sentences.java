package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.adapter.files.read.text.SquareTokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The lines of a sample that share one template, as a table with a row for each line and a column for each number.
 *
 * @param template the text around the numbers
 */
public record Sentences(List<String> template, List<DataLine> lines, List<List<Integer>> rows) {
    /** The smallest board with a solution has four queens, so fewer lines than this are no sentence for each. */
    private static final int FEWEST_LINES = 4;

    /** A sentence holds a counter and two squares at most, and perhaps the board's size. */
    private static final int MOST_NUMBERS = 7;

    private static final int MOST_TEMPLATES = 8;

    /** The commonest templates of a sample, leaving out the lines that are plain already. The commonest comes first. */
    public static List<Sentences> in(List<DataLine> sample) {
        List<DataLine> lines = sample.stream().filter(Sentences::mayBeASentence).toList();
        List<Template> templates =
                lines.stream().map(line -> Template.of(line.text())).toList();
        Map<List<String>, Long> counts = templates.stream()
                .filter(template ->
                        !template.numbers().isEmpty() && template.numbers().size() <= MOST_NUMBERS)
                .collect(Collectors.groupingBy(Template::gaps, LinkedHashMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_TEMPLATES)
                .map(commonest -> gather(commonest.getKey(), lines, templates))
                .filter(sentences -> sentences.rows().size() >= FEWEST_LINES)
                .toList();
    }

    private static boolean mayBeASentence(DataLine line) {
        NumberTokens numbers = line.numbers();
        boolean plainList = numbers.size() > 3 && numbers.numberCount() == numbers.size();
        if (line.context().fromJson() || plainList) {
            return false;
        }
        SquareTokens squares = line.squares();
        return squares.size() == 0
                || squares.firstNonSquare().isPresent()
                || (line.label().isRemark() && squares.style() != SquareTokens.Style.CHESS);
    }

    private static Sentences gather(List<String> template, List<DataLine> lines, List<Template> templates) {
        List<DataLine> matching = new ArrayList<>();
        List<List<Integer>> rows = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Optional<List<Integer>> numbers = templates.get(i).numbersIfItEndsIn(template);
            if (numbers.isPresent()) {
                matching.add(lines.get(i));
                rows.add(numbers.get());
            }
        }
        return new Sentences(template, matching, rows);
    }

    /** The numbers of any line of the file, if it has this template. */
    public Optional<List<Integer>> numbersOf(DataLine line) {
        return line.context().fromJson()
                ? Optional.empty()
                : Template.of(line.text()).numbersIfItEndsIn(template);
    }

    public List<Integer> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    /** The columns whose number differs between lines. The others are part of the wording, as the 8 of "of 8" is. */
    public List<Integer> varyingColumns() {
        return IntStream.range(0, template.size() - 1)
                .filter(index -> column(index).stream().distinct().count() > 1)
                .boxed()
                .toList();
    }

    /** Whether a column counts: from line to line it goes up by one, stays, or starts again. */
    public boolean isCounter(int index) {
        List<Integer> values = column(index);
        int first = Collections.min(values);
        return IntStream.range(1, values.size()).allMatch(i -> {
            int step = values.get(i) - values.get(i - 1);
            return step == 0 || step == 1 || values.get(i) == first;
        });
    }

    /** The varying columns without the counters that come first, as far as that leaves at least {@code wanted} columns. */
    public List<Integer> dataColumns(int wanted) {
        List<Integer> columns = new ArrayList<>(varyingColumns());
        for (int index : varyingColumns()) {
            if (columns.size() > wanted && isCounter(index)) {
                columns.remove(Integer.valueOf(index));
            }
        }
        return columns;
    }

    /** A square as the forms read it. */
    public static String square(int first, int second) {
        return "(" + first + "," + second + ")";
    }
}
