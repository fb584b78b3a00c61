package dev.boardwalk.application.marking;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A file of a download, or a folder or archive with the entries in it. */
final class Entry {
    private final String name;
    private final Map<String, Entry> children = new TreeMap<>();
    private final List<HandedFile> ownFiles = new ArrayList<>();

    Entry(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    /** Returns the entry of that name in this one, which is made if it is new. */
    Entry child(String childName) {
        return children.computeIfAbsent(childName, Entry::new);
    }

    void add(HandedFile file) {
        ownFiles.add(file);
    }

    List<Entry> children() {
        return List.copyOf(children.values());
    }

    /** An archive that could be opened is a folder too. */
    boolean isFolder() {
        return ownFiles.isEmpty();
    }

    /** The name without an ending such as {@code .txt} or {@code .zip}. */
    String stem() {
        return isFolder() && !Names.isArchive(name) ? name : Names.withoutEnding(name);
    }

    /** The files at any depth. */
    Stream<HandedFile> files() {
        return Stream.concat(ownFiles.stream(), children.values().stream().flatMap(Entry::files));
    }
}
