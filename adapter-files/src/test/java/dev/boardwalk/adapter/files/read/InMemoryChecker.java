package dev.boardwalk.adapter.files.read;

import dev.boardwalk.adapter.files.read.roster.CsvRoster;
import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.check.AnswerChecker;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.testing.RealCounter;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Dimensions;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Runs the real answer checker and readers on bytes in memory as if they were a file, and sums up its report for tests.
 */
final class InMemoryChecker {
    private static final Machine MACHINE = new Machine(1, 1 << 28);
    private static final CheckAnswers CHECKER = new AnswerChecker(
            new AnswerFileFinder(),
            new CsvRoster(),
            new Deadlines(System::nanoTime),
            MACHINE,
            () -> RealCounter.on(MACHINE));

    private InMemoryChecker() {}

    static FileReport queens(byte[] file, boolean expectAllSolutions) {
        return queens(file, OptionalInt.empty(), expectAllSolutions, MarkingRules.EVERY_ANSWER);
    }

    static FileReport queens(byte[] file, OptionalInt size, boolean expectAllSolutions, MarkingRules rules) {
        List<FileReport> reports = new ArrayList<>();
        CHECKER.check(
                files(file),
                new CheckAnswers.QueensRequest(
                        size,
                        expectAllSolutions,
                        false,
                        Optional.empty(),
                        rules,
                        ReadOptions.INFERRED,
                        Optional.empty()),
                reports::add);
        return reports.get(0);
    }

    static FileReport tours(byte[] file) {
        return tours(file, Optional.empty());
    }

    static FileReport tours(byte[] file, Optional<Dimensions> size) {
        List<FileReport> reports = new ArrayList<>();
        CHECKER.check(
                files(file),
                new CheckAnswers.TourRequest(
                        size,
                        Optional.empty(),
                        false,
                        List.of(),
                        false,
                        MarkingRules.EVERY_ANSWER,
                        ReadOptions.INFERRED,
                        Optional.empty()),
                reports::add);
        return reports.get(0);
    }

    private static List<UserFile> files(byte[] file) {
        return List.of(new UserFile.Piped("file", new ByteArrayInputStream(file)));
    }

    /**
     * Decodes a file for the message of a failed test: as UTF-16 if it has that byte order mark, and otherwise as
     * UTF-8.
     */
    static String asText(byte[] file) {
        return Charset.forName(file[0] < 0 && file[1] >= -2 && file[1] < 0 ? "UTF-16" : "UTF-8")
                .decode(ByteBuffer.wrap(file))
                .toString();
    }

    /**
     * Returns the number of valid answers and each fault with its line, as in {@code 2 valid, attack@3}. A file in
     * doubt gives its first such line, as in {@code unsure@2}, and one that could not be checked gives the reason.
     */
    static String summary(FileReport report) {
        if (report instanceof CheckedFile checked) {
            return checked.valid() + " valid"
                    + checked.faults().stream()
                            .map(fault -> ", " + fault.reason().code() + "@"
                                    + fault.line().orElse(0))
                            .collect(Collectors.joining());
        }
        UnreadFile unread = (UnreadFile) report;
        return unread.cause() == UnreadFile.Cause.UNSURE
                ? "unsure@" + unread.why().arguments().get(1)
                : new Messages(Language.EN).say(unread.why());
    }
}
