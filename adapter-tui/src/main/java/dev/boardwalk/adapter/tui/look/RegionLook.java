package dev.boardwalk.adapter.tui.look;

import com.googlecode.lanterna.TextColor;
import dev.boardwalk.application.model.puzzle.RegionColours;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.List;

/**
 * Picks the colours of a region puzzle's board, on which each group of squares has a colour of its own. They are the
 * same in every theme, because the marks on them are black.
 */
public record RegionLook(Look look) {
    private static final ThemeColour INK = new ThemeColour(0x000000, 16, TextColor.ANSI.BLACK);
    private static final ThemeColour FAINT_INK = new ThemeColour(0x4e4e4e, 239, TextColor.ANSI.BLACK);
    private static final ThemeColour PROPOSAL = new ThemeColour(0x0000af, 19, TextColor.ANSI.BLUE);
    private static final ThemeColour CURSOR = new ThemeColour(0x303030, 236, TextColor.ANSI.BLACK);
    private static final ThemeColour CURSOR_INK = new ThemeColour(0xffffff, 231, TextColor.ANSI.WHITE_BRIGHT);

    /** With 16 colours, these repeat on a large board. The letters and borders still tell the regions apart. */
    private static final List<TextColor.ANSI> BASIC = List.of(
            TextColor.ANSI.CYAN,
            TextColor.ANSI.YELLOW,
            TextColor.ANSI.GREEN,
            TextColor.ANSI.MAGENTA_BRIGHT,
            TextColor.ANSI.YELLOW_BRIGHT,
            TextColor.ANSI.RED_BRIGHT,
            TextColor.ANSI.CYAN_BRIGHT,
            TextColor.ANSI.WHITE,
            TextColor.ANSI.GREEN_BRIGHT,
            TextColor.ANSI.WHITE_BRIGHT,
            TextColor.ANSI.BLUE_BRIGHT);

    public Style region(RegionColours colours, int region) {
        return style(
                INK,
                new ThemeColour(
                        colours.rgb(region),
                        colours.paletteIndex(region),
                        region == PuzzleBoard.NO_REGION
                                ? TextColor.ANSI.BLACK_BRIGHT
                                : BASIC.get(colours.number(region) % BASIC.size())));
    }

    /** The cursor's brackets are dark, because any light colour could be taken for a region's. */
    public Style cursor() {
        return look.hasColour() ? style(CURSOR_INK, CURSOR) : look.style(StyleRole.CURSOR_SQUARE);
    }

    public TextColor border() {
        return INK.at(look.depth());
    }

    /** The colour of the marks that a hint proposes. */
    public TextColor proposal() {
        return PROPOSAL.at(look.depth());
    }

    /** The colour of a region's letter, and of the thin lines inside a region. */
    public TextColor faint() {
        return (look.theme() == Settings.Theme.CONTRAST ? INK : FAINT_INK).at(look.depth());
    }

    private Style style(ThemeColour foreground, ThemeColour background) {
        return new Style(foreground.at(look.depth()), background.at(look.depth()), false, false);
    }
}
