package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes a region board of rows of labels, in which equal labels are one region. */
final class LabelledGrid {
    private LabelledGrid() {}

    /** Throws a {@link BadInputException} that names the cause if the rows make no board. */
    static RegionBoard toBoard(List<? extends List<?>> rows) {
        int width = commonestWidth(rows);
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() != width) {
                throw new BadInputException(
                        "regions.ragged", row + 1, rows.get(row).size(), width);
            }
        }
        if (rows.size() != width) {
            throw new BadInputException("regions.not-square", rows.size(), width);
        }
        int size = Limit.PUZZLE.check(width);
        List<String> labels =
                rows.stream().flatMap(List::stream).map(String::valueOf).toList();
        List<String> regions = labels.stream().distinct().toList();
        if (regions.size() != size) {
            long ignoringCase = regions.stream()
                    .map(label -> label.toLowerCase(Locale.ROOT))
                    .distinct()
                    .count();
            Message count = Message.of("regions.count", size, regions.size());
            String rarest =
                    Collections.min(regions, Comparator.comparingInt(label -> Collections.frequency(labels, label)));
            Message clue = ignoringCase == size
                    ? Message.of("regions.case-matters")
                    : Message.of("regions.rarest", new Message.Quote(rarest));
            throw new BadInputException(regions.size() < size ? count : Message.of("two-sentences", count, clue));
        }
        return new RegionBoard(size, labels.stream().map(regions::indexOf).toList());
    }

    /** The length that most rows have. Among equally common ones it is the greatest, and without rows it is 0. */
    static int commonestWidth(List<? extends List<?>> rows) {
        Map<Integer, Long> rowsByWidth =
                rows.stream().collect(Collectors.groupingBy(List::size, Collectors.counting()));
        return rowsByWidth.entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** Runs a reader of one board. If it refuses the board, {@code locate} adds where that is to the message. */
    static RegionFile.Entry entry(Supplier<RegionBoard> reader, Function<Message, BadInputException> locate) {
        try {
            return new RegionFile.Intact(reader.get());
        } catch (BadInputException e) {
            return new RegionFile.Damaged(locate.apply(e.explanation()).explanation());
        }
    }
}
