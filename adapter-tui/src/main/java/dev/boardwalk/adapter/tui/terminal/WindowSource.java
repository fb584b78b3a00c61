package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.terminal.Terminal;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFontConfiguration;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFrame;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorAutoCloseTrigger;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorColorConfiguration;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorDeviceConfiguration;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorPalette;
import dev.boardwalk.application.model.BadInputException;
import java.awt.AWTError;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Opens a desktop window that emulates a terminal, for when the UI cannot or should not use the real one. */
public final class WindowSource implements TerminalSource {
    private static final TerminalSize SIZE = new TerminalSize(112, 38);

    @Override
    public Terminal open() {
        try {
            // This fails first if there is no desktop, so that a lack of fonts is not blamed.
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
            SwingTerminalFontConfiguration fonts = WindowFonts.choose();
            SwingTerminalFrame window = new SwingTerminalFrame(
                    "Boardwalk",
                    SIZE,
                    TerminalEmulatorDeviceConfiguration.getDefault(),
                    fonts,
                    TerminalEmulatorColorConfiguration.newInstance(TerminalEmulatorPalette.GNOME_TERMINAL),
                    TerminalEmulatorAutoCloseTrigger.CloseOnExitPrivateMode);
            window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
            passClicks(window);
            window.setLocationRelativeTo(null);
            window.setVisible(true);
            return window;
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new BadInputException("window.unavailable");
        }
    }

    @Override
    public boolean showsBraille() {
        return WindowFonts.canShow('⠿');
    }

    @Override
    public void copy(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    }

    /** Passes the mouse's clicks, drags and wheel to the UI as input, because Lanterna's window does not report them. */
    private static void passClicks(SwingTerminalFrame window) {
        Component screen = window.getContentPane().getComponent(0);
        Dimension pixels = screen.getPreferredSize();
        int width = pixels.width / SIZE.getColumns();
        int height = pixels.height / SIZE.getRows();
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent press) {
                pass(MouseActionType.CLICK_DOWN, press.getButton(), press);
            }

            @Override
            public void mouseDragged(MouseEvent move) {
                if (SwingUtilities.isLeftMouseButton(move)) {
                    pass(MouseActionType.DRAG, MouseEvent.BUTTON1, move);
                }
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent turn) {
                if (turn.getWheelRotation() != 0) {
                    pass(
                            turn.getWheelRotation() < 0 ? MouseActionType.SCROLL_UP : MouseActionType.SCROLL_DOWN,
                            MouseEvent.NOBUTTON,
                            turn);
                }
            }

            private void pass(MouseActionType type, int button, MouseEvent event) {
                window.addInput(new MouseAction(
                        type, button, new TerminalPosition(event.getX() / width, event.getY() / height)));
            }
        };
        screen.addMouseListener(mouse);
        screen.addMouseMotionListener(mouse);
        screen.addMouseWheelListener(mouse);
    }
}
