package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.DataLineReader;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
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
 * What the start of a file shows: its main form, and N. Deciding from a sample lets the rest stream.
 *
 * @param head the entries that were read to find out
 * @param samples those of them that look like each form
 */
record DetectedFormat(
        List<DataLine> firstLines, Map<QueensForm, List<DataLine>> samples, QueensForm mainForm, int size) {
    /** Where an entry looks like several, the first has it. */
    private static final List<QueensForm> FORMS =
            List.of(new FenForm(), new QueensSquaresForm(), new QueensGridForm(), new PackedForm(), new ColumnsForm());

    private static final int MAX_SAMPLE_LINES = 2000;
    private static final int MAX_SAMPLE_CHARACTERS = 4_000_000;

    /** Skips whatever comes long before the first answer, and refuses a file that has none. */
    static DetectedFormat of(InputFile file, DataLineReader lines, ReadOptions options, OptionalInt givenSize) {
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
            if (lines.peek().isEmpty()) {
                return ofOneQueen(firstLines, options, givenSize)
                        .orElseThrow(() -> file.refusal(Message.of("file.no-answer")));
            }
        }
    }

    private static List<DataLine> readSample(DataLineReader lines, ReadOptions options) {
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

    /** A stray number or pair is often no answer, so those forms need more lines to win. */
    private static long votes(Map.Entry<QueensForm, List<DataLine>> sample) {
        QueensForm form = sample.getKey();
        return sample.getValue().stream()
                .mapToLong(line ->
                        form.name() == AnswerForm.PACKED ? (line.label().isRemark() ? 1 : 3) : form.itemCount(line))
                .sum();
    }

    /** The one solution for N = 1 looks like a total, and is an answer only where the file has nothing else. */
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
