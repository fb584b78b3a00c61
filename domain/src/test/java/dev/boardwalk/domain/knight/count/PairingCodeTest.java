package dev.boardwalk.domain.knight.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairingCodeTest {
    @Test
    void theExampleOfTheHeaderHolds() {
        long looseEnds = PairingCode.looseEnds(Integer.parseInt("110121", 3), 6);

        assertThat(PairingCode.encode(0x560605, looseEnds)).isEqualTo(0x65);
        assertThat(PairingCode.decode(0x65, looseEnds)).isEqualTo(0x560605);
    }

    @Test
    void theDigitOfTheToursEndsIsNoLooseEnd() {
        assertThat(PairingCode.looseEnds(Integer.parseInt("1001", 3), 3)).isEqualTo(1);
        assertThat(PairingCode.looseEnds(SweepStep.placeValue(16) + 1, 16)).isEqualTo(1);
    }

    @Test
    void everyPairingComesBackFromItsCodeWhateverFollowsIt() {
        Random random = new Random(29);
        for (int sample = 0; sample < 20_000; sample++) {
            List<Integer> slots = new ArrayList<>(IntStream.range(0, 16).boxed().toList());
            Collections.shuffle(slots, random);
            int tails = random.nextInt(3);
            int pairs = random.nextInt((16 - tails) / 2 + 1);
            long pairing = 0;
            long looseEnds = 0;
            for (int end = 0; end < 2 * pairs + tails; end++) {
                int slot = slots.get(end);
                looseEnds |= 1L << (4 * slot);
                pairing |= end < 2 * pairs ? (long) (slot ^ slots.get(end ^ 1)) << (4 * slot) : 0;
            }

            int width = PairingCode.width(pairing, looseEnds);
            long code = PairingCode.encode(pairing, looseEnds);

            assertThat(width).isEqualTo(4 * (pairs + tails));
            assertThat(code >>> width).isZero();
            assertThat(PairingCode.decode(code | random.nextLong() << width, looseEnds))
                    .isEqualTo(pairing);
        }
    }
}
