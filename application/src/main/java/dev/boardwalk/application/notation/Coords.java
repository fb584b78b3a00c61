package dev.boardwalk.application.notation;

/** The conventions for writing a square. Numbers always count from the top left. */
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
