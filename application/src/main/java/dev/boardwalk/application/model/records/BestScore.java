package dev.boardwalk.application.model.records;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.domain.board.Dimensions;
import java.time.LocalDate;

/** One row of the table of best scores: the best result so far for one kind of game on one size of board. */
public record BestScore(GameKind kind, Dimensions dimensions, long points, boolean won, LocalDate date) {}
