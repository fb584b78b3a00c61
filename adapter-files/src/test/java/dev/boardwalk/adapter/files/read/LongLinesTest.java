package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.check.FileReport;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that the readers cope with very long lines. A regular expression that backtracks or recurses would take too
 * long, or overflow the stack, on a line that repeats one short piece of text.
 */
class LongLinesTest {
    @ParameterizedTest
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ValueSource(
            strings = {
                "q", "1", "1 ", "1,", "/", "q/", "(1,", "(1,2)", "a1", "| ", ". ", "0.", "[1]", "\"", "no ", "第", "-",
                ":", "#", ",q"
            })
    void aLongLineIsReadInLinearTime(String repeated) {
        for (String start :
                List.of("", "1Q2/3Q/Q3/2Q1\n", ".Q..\n...Q\n", "no,a,family\n1,2,3\n", "3 4 1 0\n136\n", "[\"")) {
            byte[] file = (start + repeated.repeat(60_000) + "z").getBytes(UTF_8);
            for (FileReport report : List.of(InMemoryChecker.queens(file, false), InMemoryChecker.tours(file))) {
                assertThat(InMemoryChecker.summary(report)).doesNotContain("memory");
            }
        }
    }
}
