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

/** A digit for each row's column, {@code 15863724}, for N up to 9. A line may hold several. */
final class PackedForm implements QueensForm {
    private static final int MIN_DIGITS = 4;
    private static final int MAX_LINE_LENGTH = 4000;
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
        // Two long numbers on a line may also be a square of a large board.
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

    /** One slip is allowed, so that a damaged answer is still known for one. */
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
                    // Beside other forms, four digits are more likely a total or a year.
                    return size > MIN_DIGITS
                            && !line.label().isRemark()
                            && itemCount(line) == size
                            && line.numbers().numberCount() > 0;
                }
                List<String> words = words(line);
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
                // A space within an answer damages one, and does not make two.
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
