package dev.boardwalk.application.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionIdsTest {
    /** Users keep IDs, so this one must mean the same in every version. */
    @Test
    void anIdSpellsOutItsBoard() {
        assertThat(RegionIds.parse(" 4R-A2B2C2B2C2DBCD3 ").rows()).containsExactly("AABB", "CCBB", "CCDB", "CDDD");
    }

    @Test
    void everyBoardComesBackFromItsIdEvenWithRegionsInPieces() {
        Random random = new Random(1);
        for (int size = 4; size <= 26; size++) {
            List<Integer> regions = new ArrayList<>(Collections.nCopies(size * size, 0));
            IntStream.range(0, size).forEach(region -> regions.set(region, region));
            Collections.shuffle(regions, random);
            RegionBoard board = new RegionBoard(size, regions);

            assertThat(RegionIds.parse(RegionIds.of(board))).isEqualTo(board);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "4r-",
                "4-b-",
                "4r-a2b2c2b2c2dbcd2",
                "4r-a2b2c2b2c2dbcd4",
                "4r-a16",
                "4r-a0b4c4d4e4",
                "3r-a3b3c3",
                "27r-a",
                "4r-a4b4c4d4!"
            })
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> RegionIds.parse(text)).isInstanceOf(BadInputException.class);
    }
}
