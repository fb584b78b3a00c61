package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.PlainLines;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.domain.board.Dimensions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The main form and the N of a file of N-Queens answers, as inferred from its first lines. Deciding from those alone
 * lets the rest of the file be checked as it is read, without being held in memory.
 *
 * @param firstLines the lines that were read to decide, whose answers have yet to be checked
 * @param samples for each form, those of the first lines that look like it
 * @param size N
 */
record DetectedFormat(
        List<DataLine> firstLines, Map<QueensForm, List<DataLine>> samples, QueensForm mainForm, int size) {
    /**
     * A line that looks like several forms goes to the first of them. So {@code 0 1 0 0} is a grid's row and not four
     * columns.
     */
    private static final List<QueensForm> FORMS =
            List.of(new FenForm(), new QueensSquaresForm(), new QueensGridForm(), new PackedForm(), new ColumnsForm());

    private static final int MAX_SAMPLE_LINES = 2000;
    private static final int MAX_SAMPLE_CHARACTERS = 4_000_000;

    /**
     * Reads batches of lines until one holds an answer, so that a long log before the answers is skipped. A file
     * without any answer is refused. N is the size that the user gave, or else the one that the JSON states, or else
     * the one that the main form infers.
     */
    static DetectedFormat of(
            InputFile file, PlainLines lines, ReadOptions options, OptionalInt givenSize, ReadingLog log) {
        List<QueensForm> forms =
                FORMS.stream().filter(form -> options.allows(form.name())).toList();
        while (true) {
            List<DataLine> firstLines = readSample(lines, options);
            Map<QueensForm, List<DataLine>> samples = new LinkedHashMap<>();
            forms.forEach(form -> samples.put(form, new ArrayList<>()));
            for (DataLine line : firstLines) {
                forms.stream()
                        .filter(form -> form.itemCount(line) > 0)
                        .findFirst()
                        .map(samples::get)
                        .ifPresent(sample -> sample.add(line));
            }
            Map.Entry<QueensForm, List<DataLine>> winner =
                    Collections.max(samples.entrySet(), Comparator.comparingLong(DetectedFormat::votes));
            if (!winner.getValue().isEmpty()) {
                Optional<Dimensions> stated = winner.getValue().get(0).context().statedBoard();
                int size = givenSize.orElseGet(() -> stated.map(Dimensions::rows)
                        .orElseGet(() -> winner.getKey().inferSize(winner.getValue())));
                return new DetectedFormat(firstLines, samples, winner.getKey(), size);
            }
            Optional<DataLine> brokenJson = firstLines.stream()
                    .filter(line -> line.context().jsonError().isPresent())
                    .findFirst();
            if (brokenJson.isPresent()) {
                throw file.refusal(
                        brokenJson.get().lineNumber(),
                        brokenJson.get().context().jsonError().orElseThrow().message());
            }
            boolean ended = lines.peek().isEmpty();
            Optional<DetectedFormat> oneQueen = ended ? ofOneQueen(firstLines, options, givenSize) : Optional.empty();
            if (oneQueen.isPresent()) {
                return oneQueen.get();
            }
            firstLines.forEach(log::skipped);
            if (ended) {
                log.requireDecoded();
                throw new NoAnswerException(file.name());
            }
        }
    }

    private static List<DataLine> readSample(PlainLines lines, ReadOptions options) {
        List<DataLine> firstLines = new ArrayList<>();
        for (long characters = 0;
                firstLines.size() < MAX_SAMPLE_LINES
                        && characters < MAX_SAMPLE_CHARACTERS
                        && lines.peek().isPresent(); ) {
            DataLine line = lines.next().orElseThrow();
            if (line.context().fromJson() || !options.jsonOnly()) {
                firstLines.add(line);
                characters += line.body().length();
            }
        }
        return firstLines;
    }

    /**
     * How strongly a form's sample suggests that it is the main form. A line has a vote for each item on it, so a stray
     * pair such as {@code 8 8} has only one. A packed line has three, or one after a remark, because a number such as
     * the one in {@code total: 14200} is often no answer.
     */
    private static long votes(Map.Entry<QueensForm, List<DataLine>> sample) {
        QueensForm form = sample.getKey();
        return sample.getValue().stream()
                .mapToLong(line ->
                        form.name() == AnswerForm.PACKED ? (line.label().isRemark() ? 1 : 3) : form.itemCount(line))
                .sum();
    }

    /**
     * Recognises the one solution for N = 1: {@code 1}, {@code Q} or JSON's {@code [[0]]}. It looks like a total, so it
     * is an answer only if the file has no other data.
     */
    private static Optional<DetectedFormat> ofOneQueen(
            List<DataLine> firstLines, ReadOptions options, OptionalInt givenSize) {
        List<DataLine> data = firstLines.stream()
                .filter(line -> !line.body().isEmpty()
                        && (line.context().fromJson()
                                ? line.numbers().numberCount() > 0
                                        || line.body().equals("q")
                                : !line.label().isRemark()))
                .toList();
        if (data.size() != 1) {
            return Optional.empty();
        }
        DataLine only = data.get(0);
        boolean unlabelled = only.label().equals(Label.NONE) && !only.context().fromJson();
        // A bare "1" below a remark such as "n = 8" is taken for a total, unless the user gave N.
        if (unlabelled
                && givenSize.isEmpty()
                && firstLines.stream().anyMatch(line -> line.label().isRemark())) {
            return Optional.empty();
        }
        boolean fromZero = only.context().fromJson() || options.coords().equals(Optional.of(Coords.INDEX));
        QueensForm form = new OneQueenForm();
        return only.body().matches(fromZero ? "[0q]" : "[1q]")
                ? Optional.of(new DetectedFormat(data, Map.of(form, data), form, givenSize.orElse(1)))
                : Optional.empty();
    }
}
