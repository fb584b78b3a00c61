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
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts between a region board and its ID. Users keep IDs, so the format never changes.
 *
 * <p>An ID is N, {@code r-}, and the squares' regions in reading order. A letter is a square of that region, and a number
 * after it says how many such squares there are in a run. For example, {@code 4r-a2b2c2b2c2dbcd3} begins with the rows
 * AABB and CCBB.
 */
public final class RegionIds {
    private static final Pattern START = Pattern.compile("(\\d\\d?)r-");
    private static final Pattern RUN = Pattern.compile("([a-z])([1-9]\\d{0,2})?");

    private RegionIds() {}

    public static String of(PuzzleBoard board) {
        StringBuilder id = new StringBuilder(board.size() + "r-");
        List<Integer> regions = board.regions();
        int runStart = 0;
        for (int next = 1; next <= regions.size(); next++) {
            if (next == regions.size() || !regions.get(next).equals(regions.get(runStart))) {
                id.append((char) ('a' + regions.get(runStart)))
                        .append(next - runStart > 1 ? Integer.toString(next - runStart) : "");
                runStart = next;
            }
        }
        return id.toString();
    }

    /** Whether the text begins as the ID of a region board does. */
    public static boolean begins(String text) {
        return START.matcher(UserInput.normalize(text)).lookingAt();
    }

    /** The board that an ID spells out, whether or not it is a good puzzle. */
    public static RegionBoard parse(String text) {
        String id = UserInput.normalize(text);
        Matcher start = START.matcher(id);
        if (!start.lookingAt()) {
            throw PuzzleIds.isOfQueens(id)
                    ? new BadInputException("regions.of-queens", new Message.Quote(text))
                    : notAnId(text);
        }
        int size = Limit.PUZZLE.parse(start.group(1));
        List<Integer> regions = new ArrayList<>();
        Matcher run = RUN.matcher(id);
        for (int at = start.end(); at < id.length(); at = run.end()) {
            if (!run.region(at, id.length()).lookingAt() || regions.size() >= size * size) {
                throw notAnId(text);
            }
            regions.addAll(Collections.nCopies(
                    run.group(2) == null ? 1 : Integer.parseInt(run.group(2)), (int) id.charAt(at)));
        }
        if (regions.size() != size * size || Set.copyOf(regions).size() != size) {
            throw notAnId(text);
        }
        return new RegionBoard(size, regions);
    }

    private static BadInputException notAnId(String text) {
        return new BadInputException("regions.not-an-id", new Message.Quote(text));
    }
}
