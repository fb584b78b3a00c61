package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourFault;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works out what a request asks of a tour, once the size of the tour's board is known. */
final class RequestedTours {
    private final String file;
    private final CheckAnswers.TourRequest request;

    /** A file's tours nearly always share one board, so the latest result is kept. */
    private Optional<TourProblem> latest = Optional.empty();

    RequestedTours(String file, CheckAnswers.TourRequest request) {
        this.file = file;
        this.request = request;
    }

    TourProblem on(Dimensions board) {
        latest = latest.filter(problem -> problem.dimensions().equals(board)).or(() -> Optional.of(parse(board)));
        return latest.orElseThrow();
    }

    private TourProblem parse(Dimensions board) {
        Limit.TOUR.checkInFile(file, board.area());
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

    /** Reads a square that the user typed as an option. The square may be off this file's board. */
    Square square(String text, Dimensions board) {
        SquareNotation typed = SquareNotation.forKnight(board, request.options().coords());
        return typed.read(text)
                .filter(square -> Math.max(Math.abs(square.row()), square.col()) < WrittenPath.BEYOND_ANY_BOARD)
                .orElseGet(() -> typed.parse(text));
    }

    /**
     * The board with the holes that the user named, for a grid of this size. Returns nothing if there are no holes, or
     * if they do not fit.
     */
    Optional<Board> shapeOf(Dimensions grid) {
        Dimensions board = request.size().orElse(grid);
        boolean fits = !request.blocked().isEmpty()
                && (request.size().isPresent()
                        || request.blocked().stream().allMatch(text -> board.contains(square(text, board))));
        return fits ? Optional.of(on(board).board()) : Optional.empty();
    }

    /** Whether the path would be the tour that is asked for, if all the squares that it leaves out were holes. */
    boolean isTourOfItsOwnShape(Dimensions board, Iterable<Square> path) {
        if (!request.blocked().isEmpty() || board.area() > Limit.TOUR_SEARCH.max()) {
            return false;
        }
        Set<Square> holes = IntStream.range(0, (int) board.area())
                .mapToObj(board::squareAt)
                .collect(Collectors.toCollection(HashSet::new));
        path.forEach(holes::remove);
        return !holes.isEmpty()
                && TourFault.find(on(board).without(holes), path).isEmpty();
    }
}
