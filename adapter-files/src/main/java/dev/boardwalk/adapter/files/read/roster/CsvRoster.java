package dev.boardwalk.adapter.files.read.roster;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.RosterRow;
import dev.boardwalk.application.port.out.RosterReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a roster from a CSV file, whatever its encoding and separator. Titles above the header, and rows without a student, are skipped. */
public final class CsvRoster implements RosterReader {
    private static final int MOST_LINES = 50_000;

    /** A spreadsheet keeps an ID's zeros if it is written as {@code ="007"} or {@code '007}. */
    private static final Pattern TEXT_MARK = Pattern.compile("^=\"(.*)\"$|^'");

    private static final Pattern FORMATTED_NUMBER =
            Pattern.compile("\\d{1,3}(?:[,. '’]\\d{3})++(?:[.,]0{1,2})?|\\d++[.,]0{1,2}");
    /** An accented letter of Windows-1252 and the one after it pass for a Chinese character, as in J黵gen. */
    private static final Pattern GARBLED =
            Pattern.compile("[A-Za-z]\\p{IsHan}(?!\\p{IsHan})|(?<!\\p{IsHan})\\p{IsHan}[a-z]");

    private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,]\\d++)?[Ee]\\+\\d\\d");

    @Override
    public List<RosterRow> read(UserFile source) {
        InputFile file = InputFile.of(source);
        List<TextLines.Line> lines = linesOf(file);
        char separator = Stream.of('\t', ';', ',', '|')
                .max(Comparator.comparingLong(symbol -> lines.stream()
                        .filter(line ->
                                line.written().replaceAll("\"[^\"]*+\"", "").indexOf(symbol) >= 0)
                        .count()))
                .orElseThrow();
        List<List<String>> table =
                lines.stream().map(line -> cellsOf(line.written(), separator)).toList();
        RosterColumns columns;
        try {
            columns = RosterColumns.of(table);
        } catch (BadInputException e) {
            throw file.refusal(e.explanation());
        }

        List<RosterRow> rows = new ArrayList<>();
        for (int index = columns.firstRow(); index < table.size(); index++) {
            Optional<RosterRow> row = columns.studentIn(table.get(index));
            if (row.isPresent() && ROUNDED.matcher(row.get().id()).matches()) {
                throw file.refusal(
                        lines.get(index).number(),
                        Message.of("roster.rounded-id", row.get().id()));
            }
            if (row.isPresent()
                    && (lines.get(index).hasUndecodableBytes()
                            || GARBLED.matcher(row.get().name()).find())) {
                throw file.refusal(lines.get(index).number(), Message.of("roster.undecodable"));
            }
            row.ifPresent(rows::add);
        }
        if (rows.isEmpty()) {
            throw file.refusal(Message.of("roster.empty"));
        }
        return rows;
    }

    private static List<TextLines.Line> linesOf(InputFile file) {
        List<TextLines.Line> lines = new ArrayList<>();
        try (TextLines text = TextLines.keepingCase(file)) {
            for (Optional<TextLines.Line> next = text.next(); next.isPresent(); next = text.next()) {
                if (next.get().number() > MOST_LINES) {
                    throw file.refusal(Message.of("roster.too-long", MOST_LINES));
                }
                TextLines.Line line = next.get();
                // A line break inside quotes belongs to its cell.
                if (!lines.isEmpty()
                        && lines.get(lines.size() - 1)
                                .written()
                                .matches("[^\"]*+(?:\"[^\"]*+\"[^\"]*+)*+(?<![^,;\\t])\"[^\"]*+")) {
                    TextLines.Line start = lines.remove(lines.size() - 1);
                    line = new TextLines.Line(
                            start.number(), start.text(), start.afterGap(), 0, start.written() + " " + line.written());
                }
                if (!line.text().matches("sep=.?")) {
                    lines.add(line);
                }
            }
        } catch (NoAnswerException binary) {
            throw file.refusal(Message.of("roster.not-text"));
        }
        return lines;
    }

    private static List<String> cellsOf(String line, char separator) {
        String text = line.replace("\uFEFF", "");
        return text.isEmpty()
                ? List.of()
                : CsvReader.builder()
                        .fieldSeparator(separator)
                        .allowExtraCharsAfterClosingQuote(true)
                        .ofSingleCsvRecord(text)
                        .getFields()
                        .stream()
                        .map(CsvRoster::plain)
                        .toList();
    }

    private static String plain(String cell) {
        String text = TEXT_MARK
                .matcher(UserInput.normalizeKeepingCase(cell).replaceAll("\\s++", " "))
                .replaceFirst("$1");
        return FORMATTED_NUMBER.matcher(text).matches()
                ? text.replaceFirst("[.,]0{1,2}$", "").replaceAll("\\D", "")
                : text;
    }
}
