package dev.boardwalk.adapter.tui.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.text.Message;
import java.awt.Font;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WindowFontsTest {
    /** In a Chinese locale, "Monospaced" would draw these two cells wide. */
    @Test
    void aLatinFontComesBeforeJavasOwn() {
        assumeTrue(Files.exists(Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf")));
        Font first = WindowFonts.monospacedFonts()[0];
        assertThat(first.getName()).isEqualTo("DejaVu Sans Mono");
        assertThat(first.canDisplayUpTo("×←→▄")).isEqualTo(-1);
    }

    @Test
    void aLackOfMonospacedFontsIsNamed() {
        assertThatThrownBy(() -> WindowFonts.configure(() -> new Font[0]))
                .isInstanceOfSatisfying(
                        MachineException.class,
                        failure -> assertThat(failure.explanation()).isEqualTo(Message.of("window.no-font")));
    }
}
