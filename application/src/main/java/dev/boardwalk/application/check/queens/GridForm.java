package dev.boardwalk.application.check.queens;

import dev.boardwalk.application.port.in.Checking;
import dev.boardwalk.application.read.Entry;
import dev.boardwalk.application.read.Ints;
import dev.boardwalk.application.read.Label;
import dev.boardwalk.application.read.Numbers;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A drawn board: {@code . Q . .}, {@code 0 1 0 0} and the like. */
final class GridForm implements QueensForm {
    private static final String SURE_QUEENS = "q♛♕后皇";
    private static final String QUEENS = "1*@●■★" + SURE_QUEENS;
    private static final String EMPTY = ".0#-_·□○☆口+";
    /** Some draw a queen with these, and some an empty square. They are empty if they are the commonest. */
    private static final String EITHER = "xo×";

    private static final String SYMBOLS = EMPTY + EITHER + QUEENS;
    private static final int MOST_LABEL_DIGITS = 6;
    private static final String SPACING = " \t,;|\"'[](){}│┃║";
    private static final Pattern SPACES = Pattern.compile("[\\Q" + SPACING + "\\E]+");
    private static final Pattern WHOLE_NUMBERS_DOT = Pattern.compile("(?<=[01])\\.0?(?=[\\s,\\]])");
    private static final Pattern BLANK_CELLS = Pattern.compile("[,;" + SURE_QUEENS + "]++");
    private static final Pattern BLANK_CELL = Pattern.compile("[|│┃║] ++(?=[|│┃║])");
    private static final Pattern ROW_LABELS =
            Pattern.compile("^\\d{1,3}[\\s|│]++(?=[^\\d\\s,;|│])|(?<=[^\\d\\s,;|│])[\\s|│]++\\d{1,3}$");

    @Override
    public Checking.Form name() {
        return Checking.Form.GRID;
    }

    @Override
    public int measure(Entry entry) {
        return measure(entry, cells(entry));
    }

    private static int measure(Entry entry, String cells) {
        int known = 0;
        int digits = 0;
        int zeros = 0;
        boolean sure = false;
        boolean hasQueen = false;
        for (int i = 0; i < cells.length(); i++) {
            char symbol = cells.charAt(i);
            int kind = SYMBOLS.indexOf(symbol);
            known += kind >= 0 ? 1 : 0;
            digits += Numbers.isDigit(symbol) ? 1 : 0;
            zeros += symbol == '0' ? 1 : 0;
            hasQueen |= kind >= EMPTY.length();
            sure |= kind >= SYMBOLS.length() - SURE_QUEENS.length();
        }
        int length = cells.length();
        boolean remark = entry.label().isRemark();
        // A row of digits is mostly zeros and has none above one, which tells it from a bad list of columns.
        boolean drawn = digits == length ? known == length && 2 * zeros >= length : 4L * known >= 3L * length;
        // Zeros with a dot are a time, and a line of stars may be a rule.
        drawn &= !(zeros > 0 && cells.contains("."))
                && !(remark && (known < length || entry.body().length() == digits))
                && !isRule(cells);
        return drawn && (hasQueen || !remark) && length >= (sure ? 2 : digits == length || remark ? 4 : 3) ? length : 0;
    }

    private static boolean isRule(String cells) {
        return (cells.startsWith("*") || cells.startsWith("#"))
                && cells.chars().allMatch(symbol -> symbol == cells.charAt(0));
    }

    /** Fills a spreadsheet's blank cells, and takes the dots off NumPy's numbers. */
    private static String spelledOut(String body) {
        if (body.contains("0.")) {
            return WHOLE_NUMBERS_DOT.matcher(body).replaceAll("");
        }
        return (body.contains(",,") || body.contains(";;") || body.contains(",q,"))
                        && BLANK_CELLS.matcher(body).matches()
                ? Arrays.stream(body.split("[,;]", -1))
                        .map(cell -> cell.isEmpty() ? "." : cell)
                        .collect(Collectors.joining())
                : body;
    }

    private static String cells(Entry entry) {
        String body = spelledOut(entry.body());
        boolean ruled =
                body.indexOf('|') >= 0 || body.indexOf('│') >= 0 || body.indexOf('┃') >= 0 || body.indexOf('║') >= 0;
        String drawn = ruled ? BLANK_CELL.matcher(body).replaceAll("|.") : body;
        StringBuilder cells = new StringBuilder();
        int digits = 0;
        int high = 0;
        for (int i = 0; i < drawn.length(); i++) {
            char symbol = drawn.charAt(i);
            digits += Numbers.isDigit(symbol) ? 1 : 0;
            if (symbol > '1' && symbol <= '9' && ++high > MOST_LABEL_DIGITS) {
                // A list of columns, which can be far too long to copy.
                return "";
            }
            if (SPACING.indexOf(symbol) < 0) {
                cells.append(symbol);
            }
        }
        if (digits == 0 || cells.length() - digits <= 2) {
            return cells.toString();
        }
        return SPACES.matcher(ROW_LABELS.matcher(drawn).replaceAll("")).replaceAll("");
    }

    @Override
    public Reader open(Layout layout, List<Entry> sample, Consumer<Answer> answers) {
        String all = sample.stream().map(GridForm::cells).collect(Collectors.joining());
        int commonest = all.isEmpty() ? '.' : Votes.commonest(all.chars().boxed());
        boolean starsAreEmpty = commonest == '*' && all.chars().anyMatch(symbol -> SURE_QUEENS.indexOf(symbol) >= 0);
        String empty = EMPTY + (starsAreEmpty || EITHER.indexOf(commonest) >= 0 ? Character.toString(commonest) : "");
        boolean doubleSpaced = Votes.doubleSpaced(sample);
        return new Rows(
                layout,
                all.chars().distinct().mapToObj(Character::toString).collect(Collectors.joining()),
                empty,
                doubleSpaced,
                answers);
    }

    /** Gathers rows until they make a board, or something else comes. */
    private final class Rows implements Reader {
        private final Layout layout;
        private final String used;
        private final String empty;
        private final boolean doubleSpaced;
        private final Consumer<Answer> answers;
        private List<Square> queens = new ArrayList<>();
        private Ints lines = new Ints();
        private Optional<Answer> flawed = Optional.empty();

        private @Nullable Entry asked;
        private String askedCells = "";

        Rows(Layout layout, String used, String empty, boolean doubleSpaced, Consumer<Answer> answers) {
            this.used = used;
            this.layout = layout;
            this.empty = empty;
            this.doubleSpaced = doubleSpaced;
            this.answers = answers;
        }

        @Override
        public boolean wants(Entry entry) {
            String cells = cellsOf(entry);
            if (entry.label().isRemark() || isRule(cells)) {
                boolean own =
                        cells.length() == layout.size() && cells.chars().allMatch(symbol -> used.indexOf(symbol) >= 0);
                return own && (layout.isMain(name()) || !entry.label().isRemark());
            }
            if (measure(entry, cells) > 0 || (cells.length() == 1 && SURE_QUEENS.contains(cells))) {
                return 2 * cells.length() > layout.size()
                        || (layout.isMain(name()) && cells.chars().anyMatch(symbol -> empty.indexOf(symbol) < 0));
            }
            return lines.size() > 0
                    && !entry.afterGap()
                    && entry.label().equals(Label.NONE)
                    && cells.length() == layout.size();
        }

        /** An entry is asked about and then taken, and its cells serve both. */
        private String cellsOf(Entry entry) {
            if (!entry.equals(asked)) {
                asked = entry;
                askedCells = cells(entry);
            }
            return askedCells;
        }

        @Override
        public void take(Entry entry) {
            if (entry.afterGap() && !doubleSpaced) {
                finish();
            }
            String cells = cellsOf(entry);
            for (int col = 0; col < cells.length(); col++) {
                if (SYMBOLS.indexOf(cells.charAt(col)) < 0) {
                    flaw(
                            entry,
                            Message.of(
                                    "fault.bad-symbol", new Message.Quote(Character.toString(cells.codePointAt(col)))));
                } else if (empty.indexOf(cells.charAt(col)) < 0 && queens.size() <= layout.size()) {
                    queens.add(new Square(lines.size(), col));
                }
            }
            if (cells.length() != layout.size()) {
                flaw(entry, Message.of("fault.row-length", cells.length(), layout.size()));
            }
            lines.add(entry.line());
            if (lines.size() == layout.size()) {
                finish();
            }
        }

        private void flaw(Entry entry, Message flaw) {
            flawed = flawed.or(() -> Optional.of(Answer.flawed(name(), entry.line(), flaw)));
        }

        @Override
        public void finish() {
            Ints rowLines = lines;
            List<Square> found = queens;
            if (rowLines.size() > 0) {
                Optional<Message> flaw = Optional.of(Message.of("fault.row-count", rowLines.size(), layout.size()))
                        .filter(message -> rowLines.size() < layout.size());
                answers.accept(flawed.orElse(new Answer(
                        name(),
                        rowLines.get(0),
                        found,
                        queen -> rowLines.get(found.get(queen).row()),
                        flaw)));
                queens = new ArrayList<>();
                lines = new Ints();
                flawed = Optional.empty();
            }
        }

        @Override
        public Message details() {
            return Message.of("form.grid");
        }
    }
}
