package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.Unit;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Puts a deduction, which is one step of reasoning about a puzzle, into words for a hint or an explanation. An example
 * is "Only c4 is left in region B, so a queen goes there."
 *
 * <p>A <em>unit</em> is a row, a column or a region. A <em>supposition</em> is a deduction that tries a queen on a
 * square, and follows the steps that she forces until a unit has no square left.
 */
public final class DeductionWords {
    private DeductionWords() {}

    /** The deduction in full. That of a supposition is several sentences. */
    public static Reason of(Deduction deduction) {
        String code = switch (deduction.rule()) {
            case LAST_SQUARE -> "last-square";
            case CONFINED -> "confined";
            case ATTACKS_ALL -> "attacks-all";
            case ROOM -> "room";
            case BLOCKS -> "blocks";
            case AT_LEAST, AT_MOST -> "count";
            case GROUP, ANY_GROUP -> "group";
            case SUPPOSITION, LONG_SUPPOSITION -> "supposition";
            case SEARCH -> "search";
            case ASSUMPTION -> "suppose";
        };
        return new Reason(code, joined(sentences(deduction), "two-sentences"));
    }

    /** One sentence for each step of a supposition, and then one for the deduction itself. */
    public static List<Message> sentences(Deduction deduction) {
        return Stream.concat(deduction.steps().stream(), Stream.of(deduction))
                .map(DeductionWords::conclusion)
                .toList();
    }

    private static Message conclusion(Deduction deduction) {
        List<Square> place = deduction.place().squares();
        List<Square> remove = deduction.remove().squares();
        List<Unit> units = deduction.units();
        int queens = deduction.queens();
        // A sentence about one queen has the key without the ending.
        String several = queens > units.size() ? ".several" : "";
        return switch (deduction.rule()) {
            case LAST_SQUARE -> Message.of("deduction.last-square" + several, place.get(0), units(units), queens);
            case CONFINED ->
                Message.of("deduction.confined" + several, units(units), units(deduction.within()), queens);
            case ATTACKS_ALL -> Message.of("deduction.attacks-all", list(remove, "list.or"), units(units));
            case ROOM ->
                place.isEmpty()
                        ? Message.of(
                                queens > 1 ? "deduction.no-room" : "deduction.attacks-all",
                                list(remove, "list.or"),
                                units(units),
                                queens)
                        : Message.of("deduction.room-needs", place.get(0), units(units), queens);
            case GROUP, ANY_GROUP -> Message.of("deduction.group", units(units), units(deduction.within()));
            case BLOCKS -> Message.of("deduction.blocks", list(remove, "list.or"), units(units), queens);
            case AT_LEAST, AT_MOST -> count(deduction);
            case SUPPOSITION, LONG_SUPPOSITION ->
                Message.of("deduction.contradiction" + several, units(units), remove.get(0), queens);
            case SEARCH -> Message.of("deduction.search" + several, units(units), place.get(0));
            case ASSUMPTION -> Message.of("deduction.suppose", place.get(0));
        };
    }

    /** The first unit is the region that the conclusion is about. It is among those that give queens only if it has a share. */
    private static Message count(Deduction deduction) {
        List<Unit> givers = deduction.units().stream()
                .skip(deduction.share() == 0 ? 1 : 0)
                .sorted(Comparator.comparingInt(Unit::index))
                .toList();
        Message sum = Message.of(
                deduction.rule() == Rule.AT_LEAST ? "deduction.at-least" : "deduction.at-most",
                units(deduction.within()),
                deduction.queens(),
                units(givers));
        Message region = units(deduction.units().subList(0, 1));
        return Message.of(
                "two-sentences",
                sum,
                deduction.place().isEmpty()
                        ? Message.of(
                                "deduction.share-rules-out",
                                region,
                                deduction.share(),
                                list(deduction.remove().squares(), "list.and"))
                        : Message.of(
                                "deduction.share-places",
                                region,
                                deduction.share(),
                                deduction.place().squares().get(0)));
    }

    /** Names one or more units of the same kind, as in "regions A and C". */
    public static Message units(List<Unit> units) {
        String kind = units.get(0).kind().name().toLowerCase(Locale.ROOT);
        List<Object> labels = units.stream().map(DeductionWords::label).toList();
        return Message.of((units.size() == 1 ? "unit." : "units.") + kind, list(labels, "list.and"));
    }

    private static Object label(Unit unit) {
        return switch (unit.kind()) {
            case ROW -> new Message.Row(unit.index());
            case COLUMN -> new Message.Column(unit.index());
            case REGION -> RegionBoard.letter(unit.index());
        };
    }

    private static Message list(List<?> items, String lastJoin) {
        List<Message> each =
                items.stream().map(item -> Message.of("list.item", item)).toList();
        int last = each.size() - 1;
        return last == 0
                ? each.get(0)
                : Message.of(lastJoin, joined(each.subList(0, last), "list.comma"), each.get(last));
    }

    private static Message joined(List<Message> parts, String key) {
        return parts.stream()
                .reduce((before, next) -> Message.of(key, before, next))
                .orElseThrow();
    }
}
