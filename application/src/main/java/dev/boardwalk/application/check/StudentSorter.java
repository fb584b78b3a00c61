package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Has the files of one folder or zip checked, and sorts their reports by student. Each entry at the top is a student,
 * unless a single folder wraps them all. That is known only at the end, since a zip's entries come in any order.
 */
final class StudentSorter implements AnswerReader.Visitor {
    /** An ending has a letter near its start, so the number in a name such as {@code 2024.07} is not taken for one. */
    private static final Pattern ENDING = Pattern.compile("(?<=.)(\\.tar)?\\.\\d?[A-Za-z][A-Za-z0-9+]{0,6}$");

    private final Function<AnswerFile, FileReport> check;
    private final Map<Place, List<FileReport>> reports = new LinkedHashMap<>();
    private Optional<UnreadFile> failure = Optional.empty();
    private Optional<UnreadFile> emptiness = Optional.empty();

    StudentSorter(Function<AnswerFile, FileReport> check) {
        this.check = check;
    }

    @Override
    public void file(Place place, AnswerFile file) {
        FileReport report = check.apply(file);
        if (place.equals(Place.TOP) && report instanceof UnreadFile unread) {
            failure = Optional.of(unread);
        } else {
            reportsAt(place).add(report);
        }
    }

    @Override
    public void folder(Place place) {
        reportsAt(place);
    }

    @Override
    public void noFiles(Place place, UnreadFile report) {
        if (place.equals(Place.TOP)) {
            emptiness = Optional.of(report);
        } else {
            reportsAt(place);
        }
    }

    private List<FileReport> reportsAt(Place place) {
        return reports.computeIfAbsent(place, unused -> new ArrayList<>());
    }

    /** Sorts all that has been visited. Entries that give the same name, such as 01.c and 01.txt, are one student's. */
    ClassReport report() {
        if (failure.isPresent() || reports.isEmpty()) {
            return new ClassReport.Unread(failure.or(() -> emptiness).orElseThrow());
        }
        int depth = isWrapped() ? 1 : 0;
        Map<String, List<FileReport>> byStudent = new TreeMap<>();
        reports.forEach((place, files) -> studentAt(place, depth)
                .ifPresent(student -> byStudent
                        .computeIfAbsent(student, unused -> new ArrayList<>())
                        .addAll(files)));
        List<StudentReport> students = new ArrayList<>();
        byStudent.forEach((student, files) -> students.add(new StudentReport(
                student,
                files.stream().sorted(Comparator.comparing(FileReport::file)).toList())));
        return new ClassReport.Marked(students);
    }

    /**
     * Whether the top has one folder and nothing else. Only that folder is looked through, since a single folder in it
     * is a class of one student. A folder with nothing in it wraps nobody, so it is a student.
     */
    private boolean isWrapped() {
        Set<Place> places = reports.keySet();
        return places.stream().noneMatch(place -> place.folders().isEmpty())
                && places.stream()
                                .map(place -> place.folders().get(0))
                                .distinct()
                                .count()
                        == 1
                && places.stream().anyMatch(place -> studentAt(place, 1).isPresent());
    }

    /** The student to whom a place belongs. There is none for the wrapping folder itself. */
    private static Optional<String> studentAt(Place place, int depth) {
        return place.folders().size() > depth
                ? Optional.of(place.folders().get(depth))
                : place.file().map(name -> ENDING.matcher(name).replaceFirst(""));
    }
}
