package dev.boardwalk.adapter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EarlyOptionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"--lang zh", "--lang ＺＨ", "--lang=ｚｈ", "--lang en queens list --lang Zh"})
    void theLanguageIsReadAsTheParserReadsIt(String line) {
        assertThat(EarlyOptions.scan(List.of(line.split(" "))).language()).contains(Language.ZH);
    }

    @Test
    void verboseMayHaveAValue() {
        assertThat(EarlyOptions.scan(List.of("--verbose=true")).verbose()).isTrue();
    }
}
