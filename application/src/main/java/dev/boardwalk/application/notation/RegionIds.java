package dev.boardwalk.application.notation;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts between a region board and its ID. Users keep IDs, so the format never changes.
 *
 * <p>An ID is N, {@code r}, the number of stars unless it is 1, a hyphen, and the squares' regions in reading order. A letter
 * is a square of that region, and {@code _} a blocked square. A number after either says how many such squares there are in a
 * run. For example, {@code 4r-a2b2c2b2c2dbcd3} begins with the rows AABB and CCBB, and {@code 10r2-} begins a two-star ID.
 */
public final class RegionIds {
    private static final Pattern START = Pattern.compile("(\\d\\d?)r([23]?)-");
    private static final Pattern RUN = Pattern.compile("([a-z_])([1-9]\\d{0,2})?");

    private RegionIds() {}

    public static String of(RegionBoard board) {
        StringBuilder id = new StringBuilder(board.size() + (board.stars() == 1 ? "r-" : "r" + board.stars() + "-"));
        List<Integer> regions = board.regions();
        int runStart = 0;
        for (int next = 1; next <= regions.size(); next++) {
            if (next == regions.size() || !regions.get(next).equals(regions.get(runStart))) {
                id.append(regions.get(runStart) == PuzzleBoard.NO_REGION ? '_' : (char) ('a' + regions.get(runStart)))
                        .append(next - runStart > 1 ? Integer.toString(next - runStart) : "");
                runStart = next;
            }
        }
        return id.toString();
    }

    /** The number of stars that the text states, if it begins as the ID of a region board does. */
    public static OptionalInt starsOf(String text) {
        Matcher start = START.matcher(UserInput.normalize(text));
        return start.lookingAt()
                ? OptionalInt.of(start.group(2).isEmpty() ? 1 : Integer.parseInt(start.group(2)))
                : OptionalInt.empty();
    }

    /** The board that an ID spells out, whether or not it is a good puzzle. */
    public static RegionBoard parse(String text) {
        String id = UserInput.normalize(text);
        Matcher start = START.matcher(id);
        if (!start.lookingAt()) {
            throw notAnId(text);
        }
        int size = Limit.PUZZLE.parse(start.group(1));
        List<Integer> regions = new ArrayList<>();
        Matcher run = RUN.matcher(id);
        for (int at = start.end(); at < id.length(); at = run.end()) {
            if (!run.region(at, id.length()).lookingAt() || regions.size() >= size * size) {
                throw notAnId(text);
            }
            regions.addAll(Collections.nCopies(
                    run.group(2) == null ? 1 : Integer.parseInt(run.group(2)),
                    id.charAt(at) == '_' ? PuzzleBoard.NO_REGION : (int) id.charAt(at)));
        }
        if (regions.size() != size * size
                || regions.stream()
                                .filter(region -> region != PuzzleBoard.NO_REGION)
                                .distinct()
                                .count()
                        != size) {
            throw notAnId(text);
        }
        return new RegionBoard(size, regions, starsOf(text).orElseThrow());
    }

    private static BadInputException notAnId(String text) {
        return new BadInputException("regions.not-an-id", new Message.Quote(text));
    }
}
