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
record DetectedFormat(List<DataLine> head, Map<QueensForm, List<DataLine>> samples, QueensForm main, int size) {
    /** Where an entry looks like several, the first has it. */
    private static final List<QueensForm> FORMS =
            List.of(new FenForm(), new QueensSquaresForm(), new QueensGridForm(), new PackedForm(), new ColumnsForm());

    private static final int MOST_ENTRIES = 2000;
    private static final int MOST_CHARACTERS = 4_000_000;

    /** Skips whatever comes long before the first answer, and refuses a file that has none. */
    static DetectedFormat of(InputFile source, DataLineReader entries, ReadOptions options, OptionalInt givenSize) {
        List<QueensForm> forms =
                FORMS.stream().filter(form -> options.allows(form.name())).toList();
        while (true) {
            List<DataLine> head = head(entries, options);
            Map<QueensForm, List<DataLine>> samples = new LinkedHashMap<>();
            forms.forEach(form -> samples.put(form, new ArrayList<>()));
            for (DataLine entry : head) {
                forms.stream()
                        .filter(form -> form.measure(entry) > 0)
                        .findFirst()
                        .map(samples::get)
                        .ifPresent(sample -> sample.add(entry));
            }
            Map.Entry<QueensForm, List<DataLine>> main =
                    Collections.max(samples.entrySet(), Comparator.comparingLong(DetectedFormat::weight));
            if (!main.getValue().isEmpty()) {
                Optional<Dimensions> stated = main.getValue().get(0).context().board();
                int size = givenSize.orElseGet(() -> stated.map(Dimensions::rows)
                        .orElseGet(() -> main.getKey().size(main.getValue())));
                return new DetectedFormat(head, samples, main.getKey(), size);
            }
            Optional<DataLine> broken = head.stream()
                    .filter(entry -> entry.context().broken().isPresent())
                    .findFirst();
            if (broken.isPresent()) {
                throw source.refusal(
                        broken.get().line(),
                        broken.get().context().broken().orElseThrow().message());
            }
            if (entries.peek().isEmpty()) {
                return ofOneQueen(head, options, givenSize)
                        .orElseThrow(() -> source.refusal(Message.of("file.no-answer")));
            }
        }
    }

    private static List<DataLine> head(DataLineReader entries, ReadOptions options) {
        List<DataLine> head = new ArrayList<>();
        for (long characters = 0;
                head.size() < MOST_ENTRIES
                        && characters < MOST_CHARACTERS
                        && entries.peek().isPresent(); ) {
            DataLine entry = entries.next().orElseThrow();
            if (entry.context().json() || !options.jsonOnly()) {
                head.add(entry);
                characters += entry.body().length();
            }
        }
        return head;
    }

    /** A stray number or pair is often no answer, so those forms need more lines to win. */
    private static long weight(Map.Entry<QueensForm, List<DataLine>> sample) {
        QueensForm form = sample.getKey();
        return sample.getValue().stream()
                .mapToLong(entry ->
                        form.name() == AnswerForm.PACKED ? (entry.label().isRemark() ? 1 : 3) : form.measure(entry))
                .sum();
    }

    /** The one solution for N = 1 looks like a total, and is an answer only where the file has nothing else. */
    private static Optional<DetectedFormat> ofOneQueen(
            List<DataLine> head, ReadOptions options, OptionalInt givenSize) {
        List<DataLine> data = head.stream()
                .filter(entry -> !entry.body().isEmpty()
                        && (entry.context().json()
                                ? entry.numbers().count() > 0 || entry.body().equals("q")
                                : !entry.label().isRemark()))
                .toList();
        if (data.size() != 1) {
            return Optional.empty();
        }
        DataLine only = data.get(0);
        boolean bare = only.label().equals(Label.NONE) && !only.context().json();
        if (bare
                && givenSize.isEmpty()
                && head.stream().anyMatch(entry -> entry.label().isRemark())) {
            return Optional.empty();
        }
        boolean fromZero = only.context().json() || options.coords().equals(Optional.of(Coords.INDEX));
        QueensForm form = new OneQueenForm();
        return only.body().matches(fromZero ? "[0q]" : "[1q]")
                ? Optional.of(new DetectedFormat(data, Map.of(form, data), form, givenSize.orElse(1)))
                : Optional.empty();
    }
}
