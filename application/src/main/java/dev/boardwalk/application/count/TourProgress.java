package dev.boardwalk.application.count;

import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.knight.count.TourCount;
import dev.boardwalk.domain.knight.count.TourForecast;
import java.util.Optional;

/**
 * Reports the progress of a count of knight's tours. The count takes one step for each square, and the steps in the
 * middle of the board take a million times the work of the first. So the share that is done, and with it the time left,
 * goes by the work that the {@link TourForecast} expects of each step.
 */
final class TourProgress {
    private static final long REPORT_NANOS = 100_000_000;

    /** The first steps have few states and much else to do, so their speed says little about the rest. */
    private static final double SHARE_BEFORE_ESTIMATE = 0.01;

    private final TourCount count;
    private final TourForecast forecast;
    private final int firstStep;
    private final Ticker ticker;
    private final CountSolutions.Listener listener;
    private final long total;
    private final TimeLeftEstimator estimator;
    private long reported;

    TourProgress(
            TourCount count, TourForecast forecast, int firstStep, Ticker ticker, CountSolutions.Listener listener) {
        this.count = count;
        this.forecast = forecast;
        this.firstStep = firstStep;
        this.ticker = ticker;
        this.listener = listener;
        total = (long) Math.ceil(forecast.workOf(count.stepCount()));
        estimator = new TimeLeftEstimator(ticker, (long) forecast.workOf(firstStep), total);
        reported = ticker.nanos();
    }

    void reportIfDue() {
        long now = ticker.nanos();
        if (now - reported < REPORT_NANOS) {
            return;
        }
        reported = now;
        double steps = Math.max(firstStep, count.stepsDone());
        double work = forecast.workOf(steps);
        CountProgress byWork = estimator.progressAt((long) work);
        boolean canEstimate = work - forecast.workOf(firstStep) >= SHARE_BEFORE_ESTIMATE * total;
        listener.progressed(new CountProgress(
                (long) steps,
                count.stepCount(),
                byWork.share(),
                byWork.elapsed(),
                canEstimate ? byWork.left() : Optional.empty()));
    }
}
