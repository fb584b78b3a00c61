package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.GameBoard;

/**
 * What is played, such as the queens game or a hard puzzle. Best scores are kept for each kind and size.
 *
 * @param code its name in stored files and in JSON, which never changes
 * @param boardClass the class of its boards. Several kinds may share one
 */
public record GameKind(String code, Message name, Class<? extends GameBoard> boardClass) {}
