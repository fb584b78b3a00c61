package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.port.in.ListTours;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.search.AllTours;
import dev.boardwalk.domain.knight.search.NoTourProofs;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Lists the tours of a board within the user's offset, limit and time. */
public final class TourListing implements ListTours {
    private final Deadlines deadlines;

    @Inject
    public TourListing(Deadlines deadlines) {
        this.deadlines = deadlines;
    }

    @Override
    public Result list(Request request, Listener listener) {
        TourProblem problem = request.problem();
        Limit.TOUR_LIST.check(problem.dimensions().area());
        if (problem.squaresToVisit() == 0) {
            throw new BadInputException("tour.all-blocked");
        }
        Optional<NoTour> obstacle = NoTourProofs.obstacle(problem);
        if (obstacle.isPresent()) {
            return new Result(0, false, obstacle);
        }
        Budget deadline = deadlines.after(request.timeout());
        Budget reportingBudget = () -> {
            listener.searching();
            return deadline.isSpent();
        };
        AtomicLong found = new AtomicLong();
        boolean finished = AllTours.list(problem, reportingBudget, tour -> {
            long number = found.incrementAndGet();
            if (number > request.offset()) {
                listener.found(number, tour);
            }
            return number - request.offset() < request.limit();
        });
        return new Result(
                found.get(),
                !finished,
                finished && found.get() == 0 ? Optional.of(new NoTour.Exhausted()) : Optional.empty());
    }
}
