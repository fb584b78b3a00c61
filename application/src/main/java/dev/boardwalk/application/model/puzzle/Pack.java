package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Rule;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A numbered series of puzzles, which are the same for everyone because each is made from its {@link PackPlace}.
 *
 * @param code its name in stored files, such as {@code easy-1}
 */
public record Pack(String code, Message title, List<Entry> entries) {
    private static final int PACKS_PER_LEVEL = 3;
    private static final int PUZZLES_PER_PACK = 10;

    /**
     * One puzzle of a pack.
     *
     * @param lesson the rule that it teaches, if any. Its explanation then comes to that rule early, and needs no harder one
     */
    public record Entry(SizeAndLevel wanted, Optional<Rule> lesson) {}

    /** The packs of a type of puzzle: first its lessons, and then three for each level, of growing size. */
    public static List<Pack> allOf(PuzzleType type) {
        Stream<Pack> lessons = Stream.of(new Pack("lessons", Message.of("pack.lessons"), type.lessons()))
                .filter(pack -> !pack.entries().isEmpty());
        return Stream.concat(
                        lessons,
                        type.levels().stream()
                                .flatMap(level -> IntStream.rangeClosed(1, PACKS_PER_LEVEL)
                                        .mapToObj(number -> ofLevel(type, level, number))))
                .toList();
    }

    private static Pack ofLevel(PuzzleType type, Level level, int number) {
        int size = Math.max(type.sizes().min(), Math.min(type.sizes().max(), type.usualSize() + number - 2));
        return new Pack(
                Levels.code(level) + "-" + number,
                Message.of("pack.of-level", Levels.name(level), number),
                Collections.nCopies(PUZZLES_PER_PACK, new Entry(new SizeAndLevel(size, level), Optional.empty())));
    }

    /** The pack that has this place. A place that none has causes an {@link IllegalArgumentException}. */
    public static Pack at(PuzzleType type, PackPlace place) {
        return allOf(type).stream()
                .filter(pack -> pack.places().contains(place))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no puzzle " + place.code()));
    }

    /** Returns the place, if a pack has it. */
    public static PackPlace requireIn(PuzzleType type, PackPlace place) {
        return at(type, place).places().get(place.number() - 1);
    }

    public List<PackPlace> places() {
        return IntStream.rangeClosed(1, entries.size())
                .mapToObj(number -> new PackPlace(code, number))
                .toList();
    }

    public Entry entryAt(PackPlace place) {
        return entries.get(place.number() - 1);
    }
}
