package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads answers to N-Queens that give each row's column as one digit, without spaces: {@code 15863724}. That works for
 * N up to 9, or 10 if columns count from 0. A line may hold several answers, and each is called a word here.
 */
final class PackedForm implements QueensForm {
    /**
     * Apart from N = 1, the smallest board with a solution has four rows. A shorter number, such as {@code 92}, is a
     * total.
     */
    private static final int MIN_DIGITS = 4;

    private static final int MAX_LINE_LENGTH = 4000;
    /** A time such as {@code 0.003}, which would otherwise pass for an answer with one damaged digit. */
    private static final Pattern DECIMAL = Pattern.compile("\\d+\\.\\d+");

    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;|\"'\\[\\]]+");

    @Override
    public AnswerForm name() {
        return AnswerForm.PACKED;
    }

    @Override
    public int itemCount(DataLine line) {
        List<String> words = words(line);
        boolean packed = !words.isEmpty()
                && words.stream()
                        .allMatch(word -> word.length() >= MIN_DIGITS - 1
                                && hasAtMostOneNonDigit(word)
                                && !DECIMAL.matcher(word).matches());
        // Two long numbers on a line may also be a square of a large board, "1500 2789". They are answers, as in
        // "2413 3142", only if no digit exceeds their length.
        packed &= words.size() != 2
                || words.stream().allMatch(word -> word.chars().allMatch(digit -> digit - '0' <= word.length()));
        return packed && words.get(0).length() >= MIN_DIGITS && words.get(0).length() <= 10
                ? words.get(0).length()
                : 0;
    }

    private static List<String> words(DataLine line) {
        return line.body().length() > MAX_LINE_LENGTH
                ? List.of()
                : SEPARATOR
                        .splitAsStream(line.body())
                        .filter(word -> !word.isEmpty())
                        .toList();
    }

    /** One wrong character is allowed, so that {@code 168x7425} is still recognised as a damaged answer. */
    private static boolean hasAtMostOneNonDigit(String word) {
        return word.chars().filter(symbol -> !NumberTokens.isDigit(symbol)).count() <= 1;
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        int size = layout.size();
        int base = Majority.base(
                sample.stream()
                        .flatMap(line -> words(line).stream())
                        .map(word -> word.chars().map(digit -> digit - '0')),
                size);
        Label usualLabel = Majority.usualLabel(sample);
        return new Reader() {
            @Override
            public boolean wants(DataLine line) {
                if (!layout.isMain(name())) {
                    // In a file of another form, four digits such as "2024" are more likely a total or a year.
                    return size > MIN_DIGITS
                            && !line.label().isRemark()
                            && itemCount(line) == size
                            && line.numbers().numberCount() > 0;
                }
                List<String> words = words(line);
                // An answer may be a digit short, "1683742", or split in two, "1683 7425". After a numbering, as in
                // "No.2 16837", it may be any length. The total "92" and the time "0.00312" are skipped.
                int minDigits = line.label().numbered() ? 1 : size - 1;
                return (!line.label().isRemark() || line.label().equals(usualLabel))
                        && (words.stream()
                                        .anyMatch(word -> word.length() >= size - 1
                                                && hasAtMostOneNonDigit(word)
                                                && !word.startsWith("0."))
                                || (words.size() <= 2 && String.join("", words).matches("\\d{" + minDigits + ",}")));
            }

            @Override
            public void take(DataLine line) {
                List<String> words = words(line);
                // A space within an answer, as in "1683 7425", makes one damaged answer and not two.
                for (String word : String.join("", words).length() <= size ? List.of(String.join(" ", words)) : words) {
                    answers.accept(
                            word.chars().allMatch(NumberTokens::isDigit)
                                    ? QueensAnswer.onOneLine(
                                            name(),
                                            line.lineNumber(),
                                            QueensAnswer.squares(
                                                    word.length(),
                                                    row -> new Square(row, word.charAt(row) - '0' - base)))
                                    : QueensAnswer.flawed(name(), line.lineNumber(), Flaws.notANumber(word)));
                }
            }

            @Override
            public Message details() {
                return Message.of("form.packed", base);
            }

            @Override
            public Optional<Coords> coords() {
                return base == 0 ? Optional.of(Coords.INDEX) : Optional.empty();
            }
        };
    }
}
