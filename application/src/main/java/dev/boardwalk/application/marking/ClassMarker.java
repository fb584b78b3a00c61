package dev.boardwalk.application.marking;

import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.ClassOptions;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Marks classes in four steps. It has every file checked, finds out whose each is ({@link HandIns}), gives each student a
 * verdict ({@link StudentJudge}), and matches the students with the {@link Roster}, if there is one.
 */
public final class ClassMarker {
    private final AnswerReader reader;
    private final Function<AnswerFile, FileReport> check;
    private final ClassOptions options;
    private final boolean sizeIsGiven;

    public ClassMarker(
            AnswerReader reader, Function<AnswerFile, FileReport> check, ClassOptions options, boolean sizeIsGiven) {
        this.reader = reader;
        this.check = check;
        this.options = options;
        this.sizeIsGiven = sizeIsGiven;
    }

    /** With a roster, the sources are parts of one class. If one cannot be read, nobody can be called missing, so nobody is marked. */
    public void mark(List<UserFile> sources, Optional<Roster> roster, Budget budget, Consumer<ClassReport> reports) {
        List<HandIn> all = new ArrayList<>();
        for (UserFile source : sources) {
            Download download = new Download(check, new FileFilter(options.only()), options.progress());
            reader.walk(source, budget, download);
            Optional<UnreadFile> failure = download.failure();
            if (failure.isPresent()) {
                reports.accept(new ClassReport.Unread(failure.get()));
                if (roster.isPresent()) {
                    return;
                }
            } else if (roster.isPresent()) {
                all.addAll(HandIns.in(download.top(), source.name()));
            } else {
                reports.accept(new ClassReport.Marked(judge(HandIns.in(download.top(), source.name()))));
            }
        }
        roster.ifPresent(list -> reports.accept(new ClassReport.Marked(list.arrange(judge(all)))));
    }

    private List<StudentReport> judge(List<HandIn> handIns) {
        return handIns.stream()
                .map(new StudentJudge(handIns, sizeIsGiven)::judge)
                .toList();
    }
}
