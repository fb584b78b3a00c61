package dev.boardwalk.application.model.trace;

/** A number that tunes a local search. Each strategy says which of them it uses. */
public enum Parameter {
    /** How many sideways moves hill climbing may make in succession. */
    SIDEWAYS,
    /** How many new boards hill climbing may draw. */
    RESTARTS,
    /** After how many moves or generations a local search gives up. */
    MAX_STEPS,
    /** The temperature at which annealing starts. */
    TEMPERATURE,
    /** What annealing multiplies its temperature by after each step. */
    COOLING,
    POPULATION,
    /** The chance that a child is mutated. */
    MUTATION
}
