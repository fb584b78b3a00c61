package dev.boardwalk.application.model.play;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Game;

/**
 * What is played, such as the queens game or a hard puzzle. Best scores are kept for each kind and size.
 *
 * @param code its name in stored files and in JSON, which never changes
 * @param gameClass the class of its positions. Several kinds may share one
 */
public record GameKind(String code, Message name, Class<? extends Game> gameClass) {}
