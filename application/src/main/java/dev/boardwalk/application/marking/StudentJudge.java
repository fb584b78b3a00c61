package dev.boardwalk.application.marking;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.StudentReport.Status;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Gives each student of a class one verdict from the reports on their files, and never guesses between files that disagree.
 *
 * <p>Not every file is the student's result. A README only describes it, and a file that came with the starter is nobody's work,
 * so neither decides a verdict. A report also quotes examples and excerpts, so it never makes a student wrong.
 */
final class StudentJudge {
    private final Set<Content> ofTheStarter;
    private final Optional<Dimensions> usualSize;

    private record Content(String name, long checksum) {
        static Content of(HandedFile file) {
            return new Content(file.name(), file.checksum());
        }
    }

    StudentJudge(List<HandIn> all, boolean sizeIsGiven) {
        ofTheStarter = starterFiles(all);
        usualSize = sizeIsGiven ? Optional.empty() : usualSize(all);
    }

    /**
     * These are a README that most of the class has, and any file that all have while others have answers of their own. The second
     * is an example of the output. Right outputs are often equal too, but then they are not everybody's second one.
     */
    private static Set<Content> starterFiles(List<HandIn> all) {
        Map<Content, Long> owners = all.stream()
                .flatMap(handIn -> handIn.files().stream()
                        .filter(HandedFile::holdsAnswers)
                        .map(Content::of)
                        .distinct())
                .collect(Collectors.groupingBy(content -> content, Collectors.counting()));
        long withSeveral = all.stream()
                .filter(handIn -> handIn.files().stream()
                                .filter(file -> file.holdsAnswers() && !file.isReadme() && !file.isReport())
                                .count()
                        > 1)
                .count();
        long withFiles =
                all.stream().filter(handIn -> !handIn.files().isEmpty()).count();
        boolean hasAStarter = all.stream()
                        .flatMap(handIn -> handIn.files().stream())
                        .filter(HandedFile::isReadme)
                        .count()
                >= withFiles;
        Set<Content> shared = new HashSet<>();
        owners.forEach((content, count) -> {
            if (Names.isReadme(content.name())
                    ? (count > 1 && 2 * count > withFiles)
                    : (count > 2
                            && count == withFiles
                            && withSeveral < withFiles
                            && (2 * withSeveral > withFiles || (hasAStarter && withSeveral > 0)))) {
                shared.add(content);
            }
        });
        return shared;
    }

    private Optional<Dimensions> usualSize(List<HandIn> all) {
        List<Dimensions> sizes = all.stream()
                .flatMap(handIn -> own(handIn).stream()
                        .flatMap(file -> sizeOf(file).stream())
                        .limit(1))
                .toList();
        return sizes.stream()
                .distinct()
                .filter(size -> 2 * Collections.frequency(sizes, size) > sizes.size())
                .findFirst();
    }

    private static Optional<Dimensions> sizeOf(HandedFile file) {
        return file.report() instanceof CheckedFile checked ? checked.reading().dimensions() : Optional.empty();
    }

    /** The files that may decide the verdict. */
    private List<HandedFile> own(HandIn handIn) {
        return handIn.files().stream()
                .filter(file -> !file.isReadme() && !ofTheStarter.contains(Content.of(file)))
                .toList();
    }

    StudentReport judge(HandIn handIn) {
        List<HandedFile> own = own(handIn);
        Optional<HandedFile> right = first(own, file -> file.status() == Status.RIGHT);
        Optional<HandedFile> wrong = first(own, file -> file.status() == Status.WRONG && !file.isReport());
        Optional<HandedFile> wrongReport = first(
                own,
                file -> file.status() == Status.WRONG && file.isReport() && !(right.isPresent() && isExcerpt(file)));
        Optional<HandedFile> unsure = first(own, file -> file.status() == Status.UNSURE);
        Optional<HandedFile> oddSize = first(
                own,
                file -> usualSize.isPresent()
                        && sizeOf(file).isPresent()
                        && !sizeOf(file).equals(usualSize));

        if (unsure.isPresent()) {
            return report(handIn, Status.UNSURE, unsure, Optional.empty());
        }
        Optional<HandedFile> faulty = wrong.or(() -> wrongReport);
        if (right.isPresent() && faulty.isPresent()) {
            return unsure(
                    handIn,
                    faulty,
                    Message.of(
                            "student.files-disagree",
                            right.get().name(),
                            faulty.get().name()));
        }
        if (wrong.filter(StudentJudge::endsRight).isPresent()) {
            return unsure(handIn, wrong, Message.of("note.only-last-right"));
        }
        if (oddSize.isPresent()) {
            return unsure(
                    handIn,
                    oddSize,
                    Message.of("student.other-size", sizeOf(oddSize.get()).orElseThrow(), usualSize.orElseThrow()));
        }
        if (right.isPresent() || wrong.isPresent()) {
            return report(
                    handIn, right.isPresent() ? Status.RIGHT : Status.WRONG, right.or(() -> wrong), Optional.empty());
        }
        return wrongReport.isPresent()
                ? unsure(
                        handIn,
                        wrongReport,
                        Message.of(
                                "student.report-has-faults", wrongReport.get().name()))
                : withoutAnswers(handIn, own);
    }

    /** A program may print its starting position before the solution. */
    private static boolean endsRight(HandedFile file) {
        return file.report() instanceof CheckedFile checked
                && checked.feedback().notes().stream()
                        .anyMatch(note -> note.reason().code().equals("only-last-right"));
    }

    /** A report that shows only some of the solutions does not contradict a file that has them all. */
    private static boolean isExcerpt(HandedFile file) {
        return file.report() instanceof CheckedFile checked
                && checked.faults().stream()
                        .allMatch(fault -> Set.of("missing", "no-total")
                                .contains(fault.reason().code()));
    }

    private StudentReport withoutAnswers(HandIn handIn, List<HandedFile> own) {
        Optional<HandedFile> described = first(
                handIn.files(),
                file -> file.holdsAnswers() && !(file.isReadme() && ofTheStarter.contains(Content.of(file))));
        if (described.isPresent()) {
            return unsure(
                    handIn,
                    described,
                    Message.of(
                            described.get().isReadme() ? "student.only-readme" : "student.only-shared",
                            described.get().name()));
        }
        Optional<HandedFile> unreadable = first(own, file -> file.status() == Status.UNREADABLE);
        return report(
                handIn,
                unreadable.isPresent() ? Status.UNREADABLE : handIn.files().isEmpty() ? Status.EMPTY : Status.NO_ANSWER,
                unreadable,
                Optional.empty());
    }

    private static Optional<HandedFile> first(List<HandedFile> files, Predicate<HandedFile> test) {
        return files.stream()
                .filter(test)
                .min(Comparator.comparing(file -> file.report().file()));
    }

    private static StudentReport unsure(HandIn handIn, Optional<HandedFile> file, Message why) {
        return report(handIn, Status.UNSURE, file, Optional.of(why));
    }

    private static StudentReport report(
            HandIn handIn, Status status, Optional<HandedFile> deciding, Optional<Message> why) {
        return new StudentReport(
                handIn.student(),
                handIn.id(),
                status,
                why,
                deciding.map(HandedFile::report),
                handIn.files().stream()
                        .map(HandedFile::report)
                        .sorted(Comparator.comparing(FileReport::file))
                        .toList(),
                StudentReport.Listing.NO_ROSTER);
    }
}
