package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourFault;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** Judges one file's tours as they come. */
final class TourJudge implements AnswerFile.TourListener {
    /** Bounds this much larger than the path come from a wild coordinate, and are no board. */
    private static final int WILD = 1000;

    private final String file;
    private final CheckAnswers.TourRequest request;
    private final FaultCollector findings = new FaultCollector(false);
    private Optional<Reading> reading = Optional.empty();
    private Optional<Trial> previous = Optional.empty();
    private boolean json;

    /** A walk, read in one way and put on a board. */
    private record Trial(TourAnswer.Walk walk, PairConvention frame, Dimensions board) implements Iterable<Square> {
        @Override
        public Iterator<Square> iterator() {
            Iterator<Square> written = walk.path().iterator();
            return frame.equals(PairConvention.INDEX)
                    ? written
                    : new Iterator<>() {
                        @Override
                        public boolean hasNext() {
                            return written.hasNext();
                        }

                        @Override
                        public Square next() {
                            return frame.place(written.next(), board);
                        }
                    };
        }
    }

    TourJudge(String file, CheckAnswers.TourRequest request) {
        this.file = file;
        this.request = request;
    }

    @Override
    public long squaresToVisit(Dimensions board) {
        Limit.TOUR.checkInFile(file, board.area());
        return problem(board).squaresToVisit();
    }

    @Override
    public void accept(TourAnswer answer, boolean inJson) {
        json = inJson;
        if (answer instanceof TourAnswer.Walk walk) {
            judge(walk);
        } else if (answer instanceof TourAnswer.Flawed flawed) {
            read(
                    flawed.form(),
                    flawed.dimensions(),
                    Message.of("form." + flawed.form().name().toLowerCase(Locale.ROOT)));
            SquareNotation notation = notation(flawed.dimensions().orElse(Dimensions.square(1)), PairConvention.INDEX);
            findings.invalid(() -> new Fault(OptionalInt.of(flawed.line()), flawed.flaw(), notation, flawed.squares()));
        }
    }

    private void judge(TourAnswer.Walk walk) {
        List<Trial> trials = walk.conventions().stream()
                .map(frame -> new Trial(walk, frame, board(walk, frame)))
                .toList();
        List<Optional<Fault>> faults = trials.stream().map(this::fault).toList();
        if (faults.stream().map(Optional::isPresent).distinct().count() > 1) {
            throw BadInputException.inFile(file, walk.path().lineOf(0), Message.of("file.which-order"));
        }
        // Many programs print the path and then the grid, which is one answer.
        if (previous.isPresent() && trials.stream().anyMatch(trial -> repeatsInAnotherForm(previous.get(), trial))) {
            previous = Optional.empty();
            return;
        }
        Trial trial = trials.get(0);
        previous = Optional.of(trial);
        read(
                walk.form(),
                Optional.of(trial.board()),
                walk.details().orElse(trial.frame().details()));
        faults.get(0).ifPresentOrElse(fault -> findings.invalid(() -> fault), findings::valid);
    }

    private static boolean repeatsInAnotherForm(Trial first, Trial second) {
        if (first.walk().form() == second.walk().form()
                || first.walk().path().length() != second.walk().path().length()) {
            return false;
        }
        Iterator<Square> other = second.iterator();
        for (Square square : first) {
            if (!other.hasNext() || !other.next().equals(square)) {
                return false;
            }
        }
        return true;
    }

    /** The first answer speaks for the file, unless it is too damaged to show a size. */
    private void read(AnswerForm form, Optional<Dimensions> board, Message details) {
        if (reading.flatMap(Reading::dimensions).isEmpty()) {
            boolean inJson = json && form != AnswerForm.JSON;
            reading = Optional.of(new Reading(
                    json ? AnswerForm.JSON : form, board, inJson ? Message.of("form.in-json", details) : details));
        }
    }

    /** The size that the file or the user states, or else the least that holds the path and the blocked squares. */
    private Dimensions board(TourAnswer.Walk walk, PairConvention frame) {
        Optional<Dimensions> stated = walk.dimensions()
                .or(request::size)
                // One square after a real tour is the stump of another, and no tour of 1x1.
                .or(() -> reading.flatMap(Reading::dimensions)
                        .filter(earlier -> walk.path().length() == 1));
        if (stated.isPresent()) {
            return stated.get();
        }
        Dimensions board = frame.boardUpTo(walk.path().greatest());
        int reach = 2 * walk.path().length() + 1;
        if (board.area() > (long) WILD * walk.path().length() && board.longSide() > reach) {
            board = new Dimensions(
                    Math.min(board.rows(), Math.min(reach, WILD)), Math.min(board.cols(), Math.min(reach, WILD)));
        }
        for (String text : request.blocked()) {
            Square square = square(text, board);
            board = new Dimensions(
                    Math.max(board.rows() - Math.min(0, square.row()), square.row() + 1),
                    Math.max(board.cols(), square.col() + 1));
        }
        return board;
    }

    private Optional<Fault> fault(Trial trial) {
        Dimensions board = trial.board();
        Limit.TOUR.checkInFile(file, board.area());
        SquareNotation notation = notation(board, trial.frame());
        if (!request.size().orElse(board).equals(board)) {
            Reason reason = Reason.of(
                    "wrong-size", "fault.wrong-size", board, request.size().get());
            return Optional.of(new Fault(OptionalInt.of(trial.walk().path().lineOf(0)), reason, notation, List.of()));
        }
        return TourFault.find(problem(board), trial).map(fault -> {
            TourFaultWords.Told told = TourFaultWords.tell(
                    fault, trial.walk().firstStep(), trial.walk().path().length());
            List<Square> path = FaultCollector.toDraw(
                    board,
                    () -> StreamSupport.stream(trial.spliterator(), false)
                            .limit(told.drawn())
                            .iterator());
            return new Fault(
                    OptionalInt.of(trial.walk().path().lineOf(told.step())),
                    told.reason(),
                    notation,
                    told.squares(),
                    path,
                    trial.walk().firstStep());
        });
    }

    private TourProblem problem(Dimensions board) {
        SquareNotation typed = SquareNotation.forKnight(board, request.options().coords());
        try {
            Set<Square> blocked = request.blocked().stream().map(typed::parse).collect(Collectors.toSet());
            return new TourProblem(
                    new Board(board, blocked),
                    request.start().map(text -> square(text, board)),
                    Optional.empty(),
                    request.closed());
        } catch (BadInputException e) {
            throw BadInputException.inFile(file, e.explanation());
        }
    }

    /** A square that the user typed, which may be off this file's board. */
    private Square square(String text, Dimensions board) {
        SquareNotation typed = SquareNotation.forKnight(board, request.options().coords());
        return typed.read(text)
                .filter(square -> Math.max(Math.abs(square.row()), square.col()) < WrittenPath.BEYOND_ANY_BOARD)
                .orElseGet(() -> typed.parse(text));
    }

    private SquareNotation notation(Dimensions board, PairConvention frame) {
        return SquareNotation.forKnight(board, request.options().coords().or(() -> Optional.of(frame.coords())));
    }

    CheckedFile report() {
        return findings.report(
                file, reading.orElseThrow(() -> BadInputException.inFile(file, Message.of("file.no-answer"))));
    }
}
