package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a student's verdict into words, and sums up a class. Each method returns lines that are safe to print. */
public record StudentText(Messages messages) {
    private static final int MOST_FAULTS_NAMED = 3;

    /** The student's name, with the ID unless the name has it already. */
    public static String nameOf(StudentReport report) {
        return report.student().contains(report.id()) ? report.student() : report.student() + " (" + report.id() + ")";
    }

    String verdict(StudentReport report) {
        return messages.say("cli.student." + StudentWriter.code(report.status()), nameOf(report));
    }

    /** The lines that explain a verdict, beside the reports on the files. */
    List<String> remarks(StudentReport report) {
        return Stream.concat(report.why().map(messages::say).stream(), rosterRemark(report).stream())
                .toList();
    }

    private Optional<String> rosterRemark(StudentReport report) {
        return switch (report.listing()) {
            case NOT_LISTED -> Optional.of(messages.say("cli.student.not-listed"));
            case AMBIGUOUS ->
                Optional.of(messages.say("cli.student.ambiguous"))
                        .filter(any -> !report.files().isEmpty());
            case NO_ROSTER, LISTED -> Optional.empty();
        };
    }

    /** One line on why the student is not simply right, if so. */
    Optional<String> why(StudentReport report) {
        Optional<String> ofFile =
                report.decidingFile().filter(any -> report.why().isEmpty()).flatMap(this::firstProblem);
        return Optional.of(
                        Stream.concat(ofFile.stream(), remarks(report).stream()).collect(Collectors.joining(" ")))
                .filter(text -> !text.isEmpty());
    }

    /** The file is named without its folders, which the row of the student implies. */
    private Optional<String> firstProblem(FileReport file) {
        String path = Printable.of(file.file());
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        Optional<String> problem = file instanceof CheckedFile checked
                ? checked.faults().stream().findFirst().map(fault -> new ReportText(messages).fault(checked, fault))
                : messages.say(((UnreadFile) file).why()).lines().findFirst();
        return problem.map(text -> text.replace(path, name));
    }

    /** How many students have each status, who needs a look and why, and the commonest faults. */
    public List<String> summary(List<StudentReport> students) {
        List<String> lines = new ArrayList<>();
        Map<StudentReport.Status, Long> counts = students.stream()
                .collect(Collectors.groupingBy(StudentReport::status, TreeMap::new, Collectors.counting()));
        lines.add(messages.say(
                "cli.summary.counts",
                students.size(),
                listOf(counts.entrySet().stream()
                        .map(count -> Message.of(
                                "cli.summary.count",
                                count.getValue(),
                                Message.of("cli.word." + StudentWriter.code(count.getKey())))))));

        List<StudentReport> toLookAt =
                students.stream().filter(StudentText::needsALook).toList();
        if (!toLookAt.isEmpty()) {
            lines.add(messages.say("cli.summary.look"));
            toLookAt.forEach(student -> lines.add(
                    "  " + Printable.of(nameOf(student)) + ": " + why(student).orElse("")));
        }

        Map<String, Long> faults = students.stream()
                .filter(student -> student.status() == StudentReport.Status.WRONG)
                .flatMap(student -> student.decidingFile().stream())
                .flatMap(file -> ((CheckedFile) file)
                        .faults().stream().map(fault -> fault.reason().code()).distinct())
                .collect(Collectors.groupingBy(code -> code, TreeMap::new, Collectors.counting()));
        if (!faults.isEmpty()) {
            lines.add(messages.say(
                    "cli.summary.faults",
                    listOf(faults.entrySet().stream()
                            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                            .limit(MOST_FAULTS_NAMED)
                            .map(kind -> Message.of(
                                    "cli.check.kind", Message.of("cli.kind." + kind.getKey()), kind.getValue())))));
        }
        return lines;
    }

    private static boolean needsALook(StudentReport student) {
        return EnumSet.of(StudentReport.Status.UNSURE, StudentReport.Status.UNREADABLE)
                        .contains(student.status())
                || EnumSet.of(StudentReport.Listing.NOT_LISTED, StudentReport.Listing.AMBIGUOUS)
                        .contains(student.listing());
    }

    private static Message listOf(Stream<Message> items) {
        return items.reduce((earlier, next) -> Message.of("list.more", earlier, next))
                .orElseThrow();
    }
}
