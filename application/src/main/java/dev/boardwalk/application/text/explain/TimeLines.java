package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.records.BestTime;
import dev.boardwalk.application.model.records.DailyResult;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Dimensions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Lays out the times of puzzles, which both front ends show. */
public final class TimeLines {
    private TimeLines() {}

    /** A time as a clock shows it, such as 2:05 or 1:02:05. */
    public static String clock(Duration time) {
        return time.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    /** A best time, with how many puzzles were solved. */
    public static Message best(BestTime time) {
        return Message.of(time.hinted() ? "puzzle.best-hinted" : "puzzle.best", clock(time.best()), time.solved());
    }

    /** A row for each best time, and then the line to share for the latest daily puzzle of each type. */
    public static List<String> table(PuzzleRecords records, Messages messages) {
        List<String> lines = new ArrayList<>();
        for (BestTime time : records.times()) {
            Message about = Message.of(
                    "times.row", time.type().title(), Levels.name(time.level()), hints(time.hinted()), time.solved());
            lines.add(String.format(
                    Locale.ROOT,
                    "%7s  %5s  %s",
                    clock(time.best()),
                    Dimensions.square(time.size()),
                    messages.say(about)));
        }
        Map<String, DailyResult> latestOfType = new TreeMap<>();
        records.dailies().stream()
                .sorted(Comparator.comparing(DailyResult::date))
                .forEach(daily -> latestOfType.put(daily.type().code(), daily));
        latestOfType.values().forEach(latest -> lines.add(messages.say(share(latest, records))));
        return lines;
    }

    /** The line with which a player tells others of a daily puzzle. It gives nothing of the solution away. */
    public static Message share(DailyResult daily, PuzzleRecords records) {
        return Message.of(
                daily.isLate() ? "times.share-late" : "times.share",
                daily.type().title(),
                daily.date().toString(),
                clock(daily.time()),
                hints(daily.hinted()),
                records.streak(daily.type(), daily.date()));
    }

    private static Message hints(boolean hinted) {
        return Message.of(hinted ? "times.with-hints" : "times.no-hints");
    }
}
