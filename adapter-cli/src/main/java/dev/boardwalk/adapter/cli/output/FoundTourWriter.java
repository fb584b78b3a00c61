package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.svg.TourSvg;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.Optional;

/**
 * Writes the result of {@code knight tour}. If no tour was found, only JSON gets any output. The command prints the
 * reason from the {@link SearchEnding} that is returned.
 */
public record FoundTourWriter(Output out, Format format, TourProblem problem, SquareNotation notation) {
    public SearchEnding write(FindTours.Report report) {
        Optional<Tour> tour = report.outcome().found();
        SearchEnding ending = SearchEnding.of(report.outcome(), reason -> TourReasons.of(reason, problem));
        if (format == Format.JSON) {
            JsonLines json = ending.putInto(new JsonLines(out)
                    .begin()
                    .put("rows", problem.dimensions().rows())
                    .put("cols", problem.dimensions().cols()));
            report.betterStart().ifPresent(square -> json.put("suggestion", square));
            tour.ifPresent(found -> json.put("closed", found.isClosed()));
            report.pushes().ifPresent(pushes -> json.put("pushes", pushes));
            tour.ifPresent(found -> json.put("path", found));
            json.end();
        } else if (tour.isPresent() && format == Format.SVG) {
            TourSvg.draw(out, tour.get(), problem.board().holes(), problem.closed(), notation);
        } else if (tour.isPresent()) {
            new TourWriter(out, notation).write(format, tour.get());
        }
        return ending.reworded(reason -> TourReasons.withSuggestion(reason, report.betterStart()));
    }
}
