package dev.boardwalk.application.marking;

import dev.boardwalk.application.model.check.RosterRow;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.StudentReport.Listing;
import dev.boardwalk.application.text.Message;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A teacher's list of the class, with which the hand-ins are matched: by ID where both have the same one, and otherwise by name.
 * Names are compared without case, accents and punctuation, and the surname may come first or last. A match that is not the
 * only one is reported, and never guessed.
 */
public final class Roster {
    private final List<RosterRow> rows;
    private final Map<String, Set<Integer>> rowsById = new HashMap<>();
    private final Map<String, Set<Integer>> rowsByName = new HashMap<>();

    /** A hand-in, and the rows that it may belong to. */
    private record Claim(StudentReport handIn, Set<Integer> rows, Match match) {
        boolean isById() {
            return match == Match.BY_ID;
        }
    }

    private enum Match {
        BY_ID,
        BY_NAME,
        DOUBTFUL
    }

    public Roster(List<RosterRow> rows) {
        this.rows = rows;
        for (int index = 0; index < rows.size(); index++) {
            RosterRow row = rows.get(index);
            for (String id :
                    Stream.concat(Stream.of(row.id()), row.aliases().stream()).toList()) {
                file(rowsById, idKey(id), index);
            }
            List<String> words = new ArrayList<>(wordsOf(row.name()));
            for (int turn = 0; turn < words.size(); turn++) {
                file(rowsByName, String.join("", words), index);
                Collections.rotate(words, 1);
            }
        }
    }

    private static void file(Map<String, Set<Integer>> index, String key, int row) {
        if (!key.isEmpty()) {
            index.computeIfAbsent(key, any -> new TreeSet<>()).add(row);
        }
    }

    /** A spreadsheet drops the zeros before a number. */
    private static String idKey(String id) {
        return String.join("", wordsOf(id)).replaceFirst("^0++(?=.)", "");
    }

    private static List<String> wordsOf(String name) {
        return Stream.of(Normalizer.normalize(name, Normalizer.Form.NFKD)
                        .replaceAll("[\\u0300-\\u036F]", "")
                        .toLowerCase(Locale.ROOT)
                        .split("[^\\p{L}\\p{M}\\p{N}]++", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Returns a report for each row in its order, and after those the hand-ins that belong to no one row. */
    List<StudentReport> arrange(List<StudentReport> handIns) {
        List<Claim> claims = handIns.stream().map(this::claimOf).toList();
        Map<Integer, List<Claim>> byRow = new HashMap<>();
        claims.forEach(claim -> claim.rows()
                .forEach(row ->
                        byRow.computeIfAbsent(row, any -> new ArrayList<>()).add(claim)));
        int idLength = claims.stream()
                .filter(claim -> claim.isById() && claim.handIn().id().startsWith("0"))
                .mapToInt(claim -> claim.handIn().id().length())
                .max()
                .orElse(0);

        List<StudentReport> arranged = new ArrayList<>();
        Set<Claim> placed = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int index = 0; index < rows.size(); index++) {
            RosterRow row = rows.get(index);
            String id = row.id().matches("\\d++")
                    ? "0".repeat(Math.max(0, idLength - row.id().length())) + row.id()
                    : row.id();
            List<Claim> rivals = byRow.getOrDefault(index, List.of());
            List<Claim> strongest = rivals.stream().anyMatch(Claim::isById)
                    ? rivals.stream().filter(Claim::isById).toList()
                    : rivals;
            if (strongest.size() == 1
                    && strongest.get(0).rows().size() == 1
                    && strongest.get(0).match() != Match.DOUBTFUL) {
                StudentReport handIn = strongest.get(0).handIn();
                placed.add(strongest.get(0));
                arranged.add(handIn.listedAs(
                        row.name().isEmpty() ? handIn.student() : row.name(),
                        id.isEmpty() ? handIn.id() : id,
                        Listing.LISTED));
            } else {
                arranged.add(withoutAHandIn(row.name().isEmpty() ? id : row.name(), id, rivals));
            }
        }
        claims.stream()
                .filter(claim -> !placed.contains(claim))
                .forEach(claim -> arranged.add(claim.handIn()
                        .listedAs(
                                claim.handIn().student(),
                                claim.handIn().id(),
                                claim.rows().isEmpty() ? Listing.NOT_LISTED : Listing.AMBIGUOUS)));
        return arranged;
    }

    private Claim claimOf(StudentReport handIn) {
        Set<Integer> byId = Stream.of(handIn.student(), handIn.id())
                .map(key -> rowsById.getOrDefault(idKey(key), Set.of()))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(Set.of());
        Set<Integer> byName = rowsNamedIn(handIn.student());
        // A course site's own number for a student may happen to be another student's ID.
        if (!byId.isEmpty() && !byName.isEmpty() && Collections.disjoint(byId, byName)) {
            return new Claim(
                    handIn, Stream.concat(byId.stream(), byName.stream()).collect(Collectors.toSet()), Match.DOUBTFUL);
        }
        if (!byId.isEmpty()) {
            return new Claim(handIn, byId, Match.BY_ID);
        }
        // The student wrote an ID of the roster's kind, so this may be a namesake from another class.
        boolean hasAnotherId = !handIn.id().isEmpty()
                && handIn.student().contains(handIn.id())
                && byName.stream()
                        .anyMatch(row -> idKey(rows.get(row).id()).length()
                                == idKey(handIn.id()).length());
        return new Claim(handIn, byName, hasAnotherId ? Match.DOUBTFUL : Match.BY_NAME);
    }

    /** The rows with the longest name that stands in a text such as {@code Tom_Knight_hw3}. One word of several is too little. */
    private Set<Integer> rowsNamedIn(String text) {
        for (List<String> words : List.of(wordsOf(text), wordsOf(String.join(" ", Names.personIn(text))))) {
            for (int length = words.size(); length > 0; length--) {
                Set<Integer> found = new TreeSet<>();
                for (int first = 0; first + length <= words.size(); first++) {
                    String name = String.join("", words.subList(first, first + length));
                    if (length > 1 || words.size() == 1 || Character.isIdeographic(name.codePointAt(0))) {
                        found.addAll(rowsByName.getOrDefault(name, Set.of()));
                    }
                }
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        return Set.of();
    }

    private static StudentReport withoutAHandIn(String name, String id, List<Claim> rivals) {
        if (rivals.isEmpty()) {
            return new StudentReport(
                    name,
                    id,
                    StudentReport.Status.MISSING,
                    Optional.empty(),
                    Optional.empty(),
                    List.of(),
                    Listing.LISTED);
        }
        String candidates =
                rivals.stream().map(claim -> claim.handIn().student()).collect(Collectors.joining(", "));
        return new StudentReport(
                name,
                id,
                StudentReport.Status.UNSURE,
                Optional.of(Message.of("student.whose", candidates)),
                Optional.empty(),
                List.of(),
                Listing.AMBIGUOUS);
    }
}
