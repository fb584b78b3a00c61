package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.testing.MemoryStores;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeScreenTest {
    private final MemoryStores stores = new MemoryStores();

    private VirtualUser start() {
        return TestUi.start(ui -> ui.stores = stores).opens("shape");
    }

    @Test
    void eachHoleGetsItsVerdictAtOnce() {
        try (VirtualUser user = start()) {
            user.sees("holes: 0", "There is a tour");
            user.types("0,0\n7,7\n").sees("holes: 2", "There is no tour");
            user.types("\n").sees("holes: 1", "There is a tour");
            user.types("o").sees("There is no closed");
            user.types("r").sees("holes: 0", "There is a tour");
        }
    }

    @Test
    void everyReadyMadeShapeHasATour() {
        try (VirtualUser user = start()) {
            for (String tally :
                    List.of("48, holes: 16", "60, holes: 4", "40, holes: 24", "56, holes: 24", "48, holes: 16")) {
                user.presses(KeyType.Tab).sees(tally, "There is a tour");
            }
        }
    }

    @Test
    void aShapeIsPlayedWithItsHoles() {
        try (VirtualUser user = start()) {
            user.types("0,0\n").sees("holes: 1", "There is a tour");
            user.types("p").sees("Square 2 of 63");
            user.types("0,0\n").sees("(0,0) is blocked.");
        }
    }

    @Test
    void aBoardWithoutATourCannotBePlayed() {
        try (VirtualUser user = start()) {
            user.types("0,0\n7,7\n").sees("There is no tour");
            user.types("p").hears(1).sees("holes: 2");
        }
    }
}
