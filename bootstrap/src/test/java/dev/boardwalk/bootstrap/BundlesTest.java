package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundlesTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)");

    @ParameterizedTest
    @ValueSource(
            strings = {"application/text/messages", "adapter/cli/messages", "adapter/cli/help", "adapter/tui/messages"})
    void chineseHasEveryMessageWithTheSameArguments(String name) throws IOException {
        assertThat(placeholders(name + "_zh")).isEqualTo(placeholders(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/text/messages", "adapter/cli/messages", "adapter/tui/messages"})
    void noApostropheIsLostToMessageFormat(String name) throws IOException {
        assertThat(load(name).values())
                .noneMatch(pattern -> pattern.toString().replace("''", "").contains("'"));
    }

    private static Map<Object, Set<String>> placeholders(String name) throws IOException {
        Map<Object, Set<String>> found = new TreeMap<>();
        load(name)
                .forEach((key, pattern) -> found.put(
                        key,
                        PLACEHOLDER
                                .matcher(pattern.toString())
                                .results()
                                .map(match -> match.group(1))
                                .collect(Collectors.toSet())));
        return found;
    }

    private static Properties load(String name) throws IOException {
        Properties bundle = new Properties();
        try (Reader reader = new InputStreamReader(
                BundlesTest.class.getResourceAsStream("/dev/boardwalk/" + name + ".properties"), UTF_8)) {
            bundle.load(reader);
        }
        return bundle;
    }
}
