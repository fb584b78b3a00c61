package dev.boardwalk.application.model.play;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.util.List;

/** A sign that a game can no longer be won, and the squares that show it. */
public record Warning(Message text, List<Square> squares) {}
