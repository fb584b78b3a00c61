package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The JVM ignores an option for a method that does not exist, so a renamed method would only slow the counts. */
class JvmOptionsTest {
    private static final Pattern METHOD = Pattern.compile("([\\w.*]+)::([\\w*]+)");

    static Stream<String> namedMethods() throws IOException {
        return METHOD.matcher(Files.readString(Path.of("src/main/resources/jvm.options")))
                .results()
                .map(found -> found.group())
                .distinct();
    }

    /** This reads the source, because a JDK before 25 does not compile the vector kernel. */
    private static boolean exists(String method) throws IOException {
        String[] parts = method.split("::", -1);
        String file = ".*/" + parts[0].replace('.', '/').replace("*", "\\w*") + "\\.java";
        Pattern declaration =
                Pattern.compile("(?m)^    (\\w|    private)[^=(\\n]* " + parts[1].replace("*", "\\w*") + "\\(");
        try (Stream<Path> sources = Files.walk(Path.of("../domain/src/main"))) {
            for (Path source :
                    sources.filter(path -> path.toString().matches(file)).toList()) {
                if (declaration.matcher(Files.readString(source)).find()) {
                    return true;
                }
            }
        }
        return false;
    }

    @ParameterizedTest
    @MethodSource("namedMethods")
    void aNamedMethodExists(String method) throws IOException {
        assertThat(exists(method)).isTrue();
    }

    @Test
    void aMethodThatIsOnlyCalledOrMisspeltIsNotFound() throws IOException {
        assertThat(exists("dev.boardwalk.domain.queens.count.VectorBlock::fill"))
                .isFalse();
        assertThat(exists("dev.boardwalk.domain.queens.count.Quadrant::tabel")).isFalse();
    }
}
