package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class DataFolderTest {
    @ParameterizedTest
    @CsvSource({"/data, /data/boardwalk", "data, /home/me/.local/share/boardwalk", "'', /home/me/.local/share/boardwalk"
    })
    void onlyAnAbsoluteXdgFolderIsHonoured(String xdg, String expected) {
        assertThat(DataFolder.of(Map.of("HOME", "/home/me", "XDG_DATA_HOME", xdg)))
                .isEqualTo(Path.of(expected));
    }
}
