package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Unit;
import dev.boardwalk.domain.game.Clash;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Puts a deduction, and the clash of two queens, into words. */
public final class DeductionWords {
    private DeductionWords() {}

    /** The deduction in full. That of a supposition is several sentences. */
    public static Reason of(Deduction deduction) {
        String code = switch (deduction.rule()) {
            case LAST_SQUARE -> "last-square";
            case CONFINED -> "confined";
            case ATTACKS_ALL -> "attacks-all";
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
        return switch (deduction.rule()) {
            case LAST_SQUARE -> Message.of("deduction.last-square", place.get(0), units(units));
            case CONFINED -> Message.of("deduction.confined", units(units), units(deduction.within()));
            case ATTACKS_ALL -> Message.of("deduction.attacks-all", list(remove, "list.or"), units(units));
            case GROUP, ANY_GROUP -> Message.of("deduction.group", units(units), units(deduction.within()));
            case SUPPOSITION, LONG_SUPPOSITION -> Message.of("deduction.contradiction", units(units), remove.get(0));
            case SEARCH -> Message.of("deduction.search", units(units), place.get(0));
            case ASSUMPTION -> Message.of("deduction.suppose", place.get(0));
        };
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

    public static Message of(Clash clash) {
        String key = switch (clash.cause()) {
            case SAME_ROW -> "clash.row";
            case SAME_COLUMN -> "clash.column";
            case TOUCHING -> "clash.touching";
            case SAME_REGION -> "clash.region";
            case SAME_DIAGONAL -> "clash.diagonal";
        };
        return Message.of(key, clash.first(), clash.second());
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
