package dev.boardwalk.application.check;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.port.in.Checking;
import dev.boardwalk.application.read.Source;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Checks text as if it were a file. */
final class Checks {
    static final Checking.Options INFERRED = new Checking.Options(Optional.empty(), Optional.empty(), Optional.empty());

    private static final Checker CHECKER = new Checker(new Deadlines(System::nanoTime));

    private Checks() {}

    static Checking.Report queens(byte[] file, boolean all) {
        List<Checking.Report> reports = new ArrayList<>();
        CHECKER.checkQueens(files(file), new Checking.QueensRequest(OptionalInt.empty(), all, INFERRED), reports::add);
        return reports.get(0);
    }

    static Checking.Report tours(byte[] file) {
        List<Checking.Report> reports = new ArrayList<>();
        CHECKER.checkTours(
                files(file),
                new Checking.TourRequest(Optional.empty(), Optional.empty(), false, List.of(), INFERRED),
                reports::add);
        return reports.get(0);
    }

    private static List<Source> files(byte[] file) {
        return List.of(new Source("file", () -> new ByteArrayInputStream(file)));
    }

    /** A file as a failed test shows it. */
    static String shown(byte[] file) {
        return Charset.forName(file[0] < 0 && file[1] >= -2 && file[1] < 0 ? "UTF-16" : "UTF-8")
                .decode(ByteBuffer.wrap(file))
                .toString();
    }

    /** The number of valid answers and each fault, as in "2 valid, attack@3"; or why there is no verdict. */
    static String summary(Checking.Report report) {
        if (report instanceof Checking.Checked checked) {
            return checked.valid() + " valid"
                    + checked.faults().stream()
                            .map(fault -> ", " + fault.reason().code() + "@"
                                    + fault.line().orElse(0))
                            .collect(Collectors.joining());
        }
        return new Messages(Language.EN).say(((Checking.Unread) report).why());
    }
}
