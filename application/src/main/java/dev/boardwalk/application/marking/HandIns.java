package dev.boardwalk.application.marking;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Sorts the entries of a class by student. A course site's names say whose each is ({@link SiteName}). Otherwise, entries with
 * the same name but for the ending are one student's, and so are {@code 20260001.zip} and {@code 20260001_Ann_report.pdf}.
 */
final class HandIns {
    private HandIns() {}

    /** Whose an entry is. Entries with the same {@code key} are one student's. */
    private record Owner(String key, String student, String id) {}

    /** Returns the hand-ins in name order. {@code source} is the name of the download. */
    static List<HandIn> in(Entry top, String source) {
        return ClassLevel.in(top, source).stream()
                .flatMap(HandIns::in)
                .sorted(Comparator.comparing(HandIn::student).thenComparing(HandIn::id))
                .toList();
    }

    private static Stream<HandIn> in(ClassLevel.Group group) {
        List<Entry> entries = group.entries();
        String prefix = assignmentPrefix(entries, group.folder());
        boolean isFromASite = SiteName.areUsedFor(entries);
        Map<String, Set<String>> peopleById = new HashMap<>();
        for (Entry entry : entries) {
            peopleById
                    .computeIfAbsent(Names.idIn(entry.stem()), id -> new HashSet<>())
                    .add(String.join("", Names.personIn(entry.stem())));
        }

        Map<String, HandIn> byKey = new LinkedHashMap<>();
        for (Entry entry : entries) {
            Owner owner = SiteName.of(entry.name())
                    .filter(any -> isFromASite)
                    .map(name -> new Owner(name.id() + "/" + name.student(), name.student(), name.id()))
                    .orElseGet(() -> byHand(entry.stem().substring(prefix.length()), peopleById));
            byKey.merge(
                    owner.key(),
                    new HandIn(owner.student(), owner.id(), entry.files().toList()),
                    HandIns::together);
        }
        return byKey.values().stream();
    }

    /** A number that goes with several people's names is a date or the class's number, or has been mistyped. It joins nobody. */
    private static Owner byHand(String name, Map<String, Set<String>> peopleById) {
        String id = Names.idIn(name);
        Set<String> names = id.isEmpty() ? Set.of() : peopleById.getOrDefault(id, Set.of());
        // A name that another one begins with is the same person's.
        long people = names.stream()
                .filter(one ->
                        names.stream().noneMatch(other -> other.length() > one.length() && other.startsWith(one)))
                .count();
        return new Owner(id.isEmpty() || people > 1 ? name : id, name, people > 2 ? "" : id);
    }

    /** The shortest name that has a person in it stands for them all. */
    private static HandIn together(HandIn first, HandIn second) {
        HandIn named = Collections.min(
                List.of(first, second),
                Comparator.comparing(
                                (HandIn part) -> Names.personIn(part.student()).isEmpty())
                        .thenComparingInt(part -> part.student().length()));
        return new HandIn(
                named.student(),
                named.id(),
                Stream.concat(first.files().stream(), second.files().stream()).toList());
    }

    /** GitHub Classroom clones each repository as {@code assignment-login}, into the folder {@code assignment-submissions}. */
    private static String assignmentPrefix(List<Entry> entries, String folder) {
        String prefix = Names.withoutEnding(
                        folder.replaceFirst("[/\\\\]++$", "").replaceFirst("(?s).*[/\\\\]", ""))
                .replaceFirst("(?<=-)submissions$", "");
        return prefix.endsWith("-")
                        && entries.stream()
                                .allMatch(entry -> entry.stem().startsWith(prefix)
                                        && entry.stem().length() > prefix.length())
                ? prefix
                : "";
    }
}
