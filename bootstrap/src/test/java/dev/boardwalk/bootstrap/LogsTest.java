package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogsTest {
    @Test
    void theUisLogFileAppearsOnlyWhenSomethingGoesWrong(@TempDir Path home) {
        Logs logs = new Logs();
        logs.logToFile(home.resolve("boardwalk.log"));
        logs.getLogger("test").debug("A move");
        assertThat(home).isEmptyDirectory();
        logs.getLogger("test").error("Step {} failed", 3, new IllegalStateException("broken"));
        assertThat(home.resolve("boardwalk.log"))
                .content()
                .contains("Step 3 failed", "IllegalStateException: broken")
                .doesNotContain("A move");
    }
}
