package dev.boardwalk.application.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void aUsersTextCannotActOnTheTerminalOrThePattern() {
        assertThat(new Messages(Language.EN).say("refused.not-a-square", new Message.Quote("\033[2J{0}'")))
                .isEqualTo("\"<U+001B>[2J{0}'\" is not a square.");
    }

    @Test
    void aLongQuoteIsCutShort() {
        assertThat(new Messages(Language.EN).say("refused.not-a-square", new Message.Quote("x".repeat(5000))))
                .hasSizeLessThan(70);
    }

    @Test
    void theStrongestLocaleVariableChoosesTheLanguage() {
        assertThat(Language.of(Map.of("LANG", "zh_CN.GBK"), Locale.US)).isEqualTo(Language.ZH);
        assertThat(Language.of(Map.of("LANG", "zh_CN.UTF-8", "LC_ALL", "C"), Locale.CHINA))
                .isEqualTo(Language.EN);
        assertThat(Language.of(Map.of("LC_ALL", ""), Locale.CHINA)).isEqualTo(Language.ZH);
    }
}
