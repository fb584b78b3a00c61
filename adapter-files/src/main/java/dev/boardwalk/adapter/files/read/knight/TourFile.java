package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.AnswerScanner;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.TourAnswer;

/** Reads a file of knight's tours. */
public final class TourFile {
    private TourFile() {}

    public static void read(InputFile file, ReadOptions options, TourReadings readings, ReadingLog log) {
        try (AnswerScanner<TourAnswer> scanner = new AnswerScanner<>(file, options, readings, log)) {
            boolean inJson =
                    scanner.context().filter(AnswerLine.Context::inJson).isPresent();
            scanner.read((layout, answer) -> readings.listener().accept(answer, inJson));
        }
    }
}
