package dev.boardwalk.application.notation;

/**
 * The conventions for writing a square. Numbers always count from the top left. On a chessboard, the third square of
 * the top row is (3,1) in {@code XY}, (0,2) in {@code INDEX}, (1,3) in {@code RC} and c8 in {@code CHESS}.
 */
public enum Coords {
    /** Column, then row, from 1. */
    XY,
    /** Row, then column, from 0. */
    INDEX,
    /** Row, then column, from 1. */
    RC,
    /** Chess names, with a1 at the bottom left. */
    CHESS
}
