package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.GameKind;
import java.util.List;
import java.util.Optional;

/** Every kind of game that this program knows, in the order of the table of scores. */
public record GameKinds(List<GameKind> all) {
    public Optional<GameKind> withCode(String code) {
        return all.stream().filter(kind -> kind.code().equals(code)).findFirst();
    }
}
