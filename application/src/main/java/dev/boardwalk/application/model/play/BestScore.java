package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.board.Dimensions;
import java.time.LocalDate;

public record BestScore(GameKind kind, Dimensions dimensions, long points, boolean won, LocalDate date) {}
