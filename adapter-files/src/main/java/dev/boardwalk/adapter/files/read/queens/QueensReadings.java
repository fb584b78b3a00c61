package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.layout.OneSquare;
import dev.boardwalk.adapter.files.read.layout.Readings;
import dev.boardwalk.adapter.files.read.layout.SquareShape;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Fen;
import dev.boardwalk.adapter.files.read.text.Tokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The ways in which programs write solutions of N-Queens. A new way is one more line in {@link #propose}. */
record QueensReadings(ReadOptions options, OptionalInt size) implements Readings<QueensAnswer> {
    private static final int SMALLEST = 4;
    private static final int BEYOND_CHANCE = 6;

    /** What Java, C or Python prints in place of an array's contents. */
    private static final Pattern ADDRESS = Pattern.compile("@[\\da-f]{6,8}\\b|\\b0x[\\da-f]{6}");

    private static final int LONGEST_SEARCHED = 100;

    /** A list this long is taken for right if its start is on the board, which is quicker to see and cannot be chance either. */
    private static final int HUGE = 100_000;

    @Override
    public List<Layout<QueensAnswer>> propose(List<AnswerLine> lines) {
        if (OneSquare.fits(lines, givenSize())) {
            AnswerForm form = lines.get(lines.size() - 1).text().contains("q") ? AnswerForm.GRID : AnswerForm.COLUMNS;
            return List.of(new OneSquare<>(
                    form, line -> QueensAnswer.onOneLine(form, line.number(), List.of(new Square(0, 0)))));
        }
        Optional<String> queen = options.queenSymbol().map(UserInput::normalize);
        List<Layout<QueensAnswer>> layouts = new ArrayList<>();
        SymbolRows.propose(lines, queen).stream()
                .distinct()
                .forEach(rows -> layouts.add(DrawingLayout.of(rows, lines)));
        SpacedRows.propose(lines, queen).forEach(rows -> layouts.add(DrawingLayout.of(rows, lines)));
        boolean hasDrawings =
                lines.stream().filter(QueensReadings::looksLikeARow).count() >= SMALLEST;
        Frequencies.of(lines.stream()
                        .flatMap(line -> Fen.find(line.text()).stream())
                        .map(Fen::size))
                .commonest(2)
                .forEach(ranks -> layouts.add(new FenLayout(ranks)));
        layouts.addAll(ListProposals.of(lines, size, hasDrawings));
        layouts.addAll(QueenSquaresLayout.propose(
                lines.stream()
                        .filter(line -> line.tokens().runs().stream().noneMatch(run -> run.length() > HUGE))
                        .toList(),
                options,
                size));
        return layouts;
    }

    static boolean isSolution(List<Square> queens) {
        return queens.size() < HUGE
                ? QueensFault.find(queens.size(), queens).isEmpty()
                : queens.subList(0, HUGE).stream().allMatch(Dimensions.square(queens.size())::contains);
    }

    @Override
    public Quality qualityOf(QueensAnswer answer, Optional<Dimensions> board) {
        int side = board.orElseThrow().rows();
        if (answer.flaw().isPresent()) {
            return Quality.DAMAGED;
        }
        if (answer.queens().size() == side && isSolution(answer.queens())) {
            return Quality.RIGHT;
        }
        // A queen that is not placed yet is often written as -1, or as 0 where columns count from 1.
        long placed = answer.queens().stream().filter(queen -> queen.col() >= 0).count();
        return placed < side ? Quality.BARELY_BEGUN : Quality.WRONG;
    }

    @Override
    public int lengthOf(QueensAnswer answer) {
        return answer.queens().size();
    }

    @Override
    public Optional<Dimensions> givenSize() {
        return size.stream().mapToObj(Dimensions::square).findFirst();
    }

    /** A list may have a figure before or after the columns, such as the number of steps that the search took. */
    @Override
    public boolean hidesARightAnswer(AnswerLine line) {
        return line.tokens().runs().stream()
                .filter(run -> run.length() <= LONGEST_SEARCHED)
                .anyMatch(run -> {
                    int[] numbers = line.tokens().numbers(run).toArray();
                    // Unless the user gave the size, only a number that is too large can be told from a column.
                    int side = size.orElse((int) IntStream.of(numbers)
                            .filter(number -> number <= numbers.length)
                            .count());
                    return side >= BEYOND_CHANCE
                            && side < numbers.length
                            && IntStream.rangeClosed(0, numbers.length - side)
                                    .anyMatch(first -> IntStream.of(0, 1)
                                            .anyMatch(base -> isSolution(QueensAnswer.squares(
                                                    side, row -> new Square(row, numbers[first + row] - base)))));
                });
    }

    @Override
    public Likeness likenessOf(AnswerLine line, Optional<Reading> reading) {
        if (line.text().length() < LONGEST_SEARCHED
                && (SquareShape.damagedIn(line).isPresent()
                        || ((line.text().contains("@") || line.text().contains("0x"))
                                && ADDRESS.matcher(line.text()).find()))) {
            return Likeness.WHOLE;
        }
        Optional<Dimensions> board = reading.flatMap(Reading::dimensions).or(this::givenSize);
        Tokens tokens = line.tokens();
        Likeness likeness = looksLikeARow(line)
                        || board.filter(known -> isUniformRow(line, known.cols()))
                                .isPresent()
                ? Likeness.ROW
                : Likeness.NONE;
        for (Tokens.Run run : tokens.runs()) {
            int side = board.map(Dimensions::rows).orElse(Math.max(SMALLEST, run.length()));
            long columns = tokens.numbers(run)
                    .filter(value -> value >= -1 && value <= side)
                    .count();
            if (tokens.isAxis(run)
                    || columns < run.length() - (run.length() > side ? 1 : 0)
                    || tokens.separator(run).matches("[:/.]")) {
                continue;
            }
            if (run.length() >= side && likeness != Likeness.ROW) {
                return Likeness.WHOLE;
            }
            likeness = likeness == Likeness.NONE && board.isPresent() ? Likeness.PART : likeness;
        }
        // Beside another form, a number must nearly be a permutation, since it may be a student's ID.
        boolean isMainForm =
                reading.filter(main -> main.form() == AnswerForm.PACKED).isPresent();
        boolean isPacked = board.filter(known -> known.rows() > 5).isPresent()
                && NumberList.allIn(line, Optional.empty()).stream()
                        .anyMatch(list -> list.length() == board.get().rows()
                                && list.isPlain(0)
                                && !list.isAxis()
                                && (isMainForm
                                        || IntStream.range(0, list.length())
                                                        .map(list::value)
                                                        .distinct()
                                                        .count()
                                                >= list.length() - 1));
        boolean isCutShort = isMainForm
                && NumberList.allIn(line, Optional.empty()).stream()
                        .anyMatch(list -> list.length() > SMALLEST
                                && list.length() < board.orElseThrow().rows()
                                && IntStream.range(0, list.length())
                                                .map(list::value)
                                                .filter(digit -> digit
                                                        <= board.orElseThrow().rows())
                                                .distinct()
                                                .count()
                                        == list.length());
        return (isPacked || isCutShort) && likeness == Likeness.NONE ? Likeness.WHOLE : likeness;
    }

    /** Whether a line has few different symbols, and one of them only once. */
    private static boolean looksLikeARow(AnswerLine line) {
        if (line.text().length() < SMALLEST
                || line.text().length() > 1000
                || line.tokens()
                        .numbers()
                        .anyMatch(number -> number > 11
                                && line.tokens().count() > 1
                                && line.tokens().count() < SMALLEST)) {
            return false;
        }
        Frequencies<Integer> symbols = Frequencies.of(line.text()
                .codePoints()
                .filter(symbol -> !Tokens.isSeparator((char) symbol))
                .boxed());
        List<Integer> commonest = symbols.commonest(SMALLEST + 1);
        boolean isFramed = line.text()
                        .chars()
                        .filter(symbol -> symbol == '|' || symbol == '│')
                        .count()
                >= 3;
        return !commonest.isEmpty()
                && commonest.size() <= SMALLEST
                && symbols.countOf(commonest.get(commonest.size() - 1)) == 1
                && (isFramed || symbols.countOf(commonest.get(0)) >= 3);
    }

    /** Whether a line has one symbol for each column, as the rows of a board that was never filled in do. */
    private static boolean isUniformRow(AnswerLine line, int side) {
        Tokens tokens = line.tokens();
        String symbols = tokens.count() == 1 ? tokens.text(0) : "";
        return symbols.length() == side
                ? symbols.chars().distinct().count() == 1
                : (tokens.count() == side
                        && IntStream.range(1, side)
                                .allMatch(token -> tokens.text(token).equals(tokens.text(0))));
    }

    @Override
    public QueensAnswer flawed(AnswerForm form, AnswerLine line, Reason flaw) {
        return QueensAnswer.flawed(form, line.number(), flaw);
    }

    @Override
    public boolean allowsSeveralSizes() {
        return false;
    }
}
