package dev.boardwalk.application.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.count.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TallyAccumulatorTest {
    @Test
    void unitsInAnyOrderAndReportedTwiceAreCountedOnce() {
        List<Long> units = new ArrayList<>(
                LongStream.range(0, 400).map(report -> report / 2).boxed().toList());
        Collections.shuffle(units, new Random(1));
        TallyAccumulator ledger = new TallyAccumulator(Tally.NOTHING);
        units.forEach(unit -> ledger.add(new Tally.Range(unit, unit + 1), unit));
        assertThat(ledger.tally()).isEqualTo(new Tally(List.of(new Tally.Range(0, 200)), 199 * 100));
    }

    @Test
    void aRangeThatIsPartlyCountedIsABug() {
        TallyAccumulator ledger = new TallyAccumulator(new Tally(List.of(new Tally.Range(2, 5)), 7));
        assertThatThrownBy(() -> ledger.add(new Tally.Range(4, 6), 1)).isInstanceOf(IllegalStateException.class);
        assertThat(ledger.tally().sum()).isEqualTo(7);
    }
}
