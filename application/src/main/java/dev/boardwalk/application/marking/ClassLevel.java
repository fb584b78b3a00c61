package dev.boardwalk.application.marking;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the entries of a download that are students. A folder may wrap the class, as {@code week3} does in {@code week3/ann/out.txt},
 * or hold one section of it, or be a student, as {@code ann} is. What it holds tells which. In doubt it is looked through, since a
 * student who is split into rows is seen at once, and a class that is merged into one row gets false marks.
 */
final class ClassLevel {
    private ClassLevel() {}

    /** Entries that are students, and the name of the folder that they are in. */
    record Group(String folder, List<Entry> entries) {}

    static List<Group> in(Entry top, String source) {
        return below(top, source, 1);
    }

    private static List<Group> below(Entry level, String name, int depth) {
        List<Entry> entries = level.children();
        List<Entry> others = entries.stream()
                .filter(entry -> entry.isFolder()
                        || (!Names.isCommon(entry.stem()) && entry.files().anyMatch(HandedFile::holdsAnswers)))
                .toList();
        List<Group> groups = new ArrayList<>();
        List<Entry> students = new ArrayList<>();
        boolean isFromASite = SiteName.areUsedFor(entries);
        for (Entry entry : entries) {
            boolean wraps = entry.isFolder()
                    && !isFromASite
                    && (holdsSeveralIds(entry)
                            || (others.equals(List.of(entry)) && wrapsTheClass(entry, entries.size() > 1, depth)));
            if (wraps) {
                groups.addAll(below(entry, entry.name(), depth + 1));
            } else {
                students.add(entry);
            }
        }
        // A teacher's note may lie beside the folder of the class, and a README beside the students.
        boolean hasWrappers = !groups.isEmpty();
        students.removeIf(entry -> !entry.isFolder()
                && entries.size() > 1
                && (Names.isReadme(entry.name()) || (hasWrappers && Names.isCommon(entry.stem()))));
        groups.add(new Group(name, students));
        return groups;
    }

    /** A student's own files may have dates in their names, so a folder with an ID of its own needs more than two other numbers. */
    private static boolean holdsSeveralIds(Entry folder) {
        List<Entry> entries = folder.children();
        if (entries.size() == 1 && entries.get(0).isFolder() && holdsSeveralIds(entries.get(0))) {
            return true;
        }
        long ids = entries.stream()
                .filter(entry -> !Names.personIn(entry.stem()).isEmpty()
                        || Names.idIn(entry.stem()).equals(entry.stem()))
                .map(entry -> Names.idIn(entry.stem()))
                .filter(id -> !id.isEmpty())
                .distinct()
                .count();
        return SiteName.areUsedFor(entries)
                || (2 * ids > entries.size() && ids > (Names.idIn(folder.stem()).isEmpty() ? 1 : 2));
    }

    /** For the only folder at its level. An ID, an archive and a file beside it are signs of a student. */
    private static boolean wrapsTheClass(Entry folder, boolean hasFilesBeside, int depth) {
        List<Entry> entries = folder.children().stream()
                .filter(entry -> !Names.isReadme(entry.name()))
                .toList();
        List<Entry> named =
                entries.stream().filter(entry -> !Names.isCommon(entry.stem())).toList();
        long people = named.stream()
                .filter(entry -> entry.isFolder() || entry.files().anyMatch(HandedFile::holdsAnswers))
                .map(Entry::stem)
                .distinct()
                .count();
        if (people > 1
                && (Names.idIn(folder.stem()).isEmpty()
                        || Names.personIn(folder.stem()).isEmpty())) {
            return true;
        }
        if (named.size() == 1
                && named.get(0).isFolder()
                && wrapsTheClass(named.get(0), /* hasFilesBeside= */ true, depth + 1)) {
            return true;
        }
        // A student's own folder gives itself away by a name such as src or output.txt.
        boolean mayBeAStudent = hasFilesBeside
                || Names.isArchive(folder.name())
                || !Names.idIn(folder.name()).isEmpty()
                || named.size() < entries.size();
        return !mayBeAStudent
                && !entries.isEmpty()
                && (depth == 1 || entries.stream().anyMatch(Entry::isFolder));
    }
}
