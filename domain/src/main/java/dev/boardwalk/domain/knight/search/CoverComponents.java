package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Merges the separate paths and loops of a {@link PathCycleCover}, for {@link TourSearch}. Those are the cover's
 * <em>components</em>, and together they visit every square, so a cover with just one is a knight's tour. An
 * <em>exchange</em> merges two components: it replaces a move a-b of one component and a move c-d of another by the
 * moves a-c and b-d.
 *
 * <p>The constructor finds the components and makes the exchanges in about linear time, and so it changes the cover
 * that it is given. The <em>main</em> component is the one that was longest at first, together with all that were
 * merged into it.
 */
final class CoverComponents {
    private final KnightGraph graph;
    private final PathCycleCover cover;
    private final MoveSet chosen;
    /** For each square, the number of its component before any were merged. The numbers start at 1. */
    private final int[] labels;

    private final UnionFind joined;
    private final int[] outsideMain;
    private int count;

    CoverComponents(KnightGraph graph, PathCycleCover cover) {
        this.graph = graph;
        this.cover = cover;
        chosen = cover.chosen();
        labels = new int[(int) graph.dimensions().area()];
        int longest = labelAll();
        joined = new UnionFind(count + 1);
        for (int index : graph.squares()) {
            if (labels[index] != longest) {
                exchangeAt(index);
            }
        }
        int main = joined.find(longest);
        outsideMain = count == 1
                ? new int[0]
                : Arrays.stream(graph.squares())
                        .filter(index -> component(index) != main)
                        .toArray();
    }

    int count() {
        return count;
    }

    /** Picks a square outside the main component. There must be more than one component. */
    int randomSquareOutsideMain(RandomGenerator random) {
        return outsideMain[random.nextInt(outsideMain.length)];
    }

    /** Returns the directions that lead from a square to other components, as bits. */
    int exits(int index) {
        int exits = 0;
        for (int rest = graph.moves().at(index); rest != 0; rest &= rest - 1) {
            if (component(chosen.target(index, Integer.numberOfTrailingZeros(rest))) != component(index)) {
                exits |= rest & -rest;
            }
        }
        return exits;
    }

    private int component(int index) {
        return joined.find(labels[index]);
    }

    /** Labels and counts the components, and returns the label of the longest. */
    private int labelAll() {
        int longest = 0;
        int mostSquares = -1;
        for (int index : graph.squares()) {
            if (labels[index] == 0) {
                labels[index] = ++count;
                int squares = 0;
                for (int rest = chosen.at(index); rest != 0; rest &= rest - 1) {
                    squares += labelOnward(index, rest & -rest);
                }
                if (squares > mostSquares) {
                    mostSquares = squares;
                    longest = count;
                }
            }
        }
        return longest;
    }

    private int labelOnward(int from, int firstMove) {
        int squares = 0;
        for (int at = from, onward = firstMove; onward != 0; squares++) {
            int direction = Integer.numberOfTrailingZeros(onward);
            at = chosen.target(at, direction);
            if (labels[at] != 0) {
                break;
            }
            labels[at] = count;
            onward = chosen.at(at) ^ 1 << Jumps.opposite(direction);
        }
        return squares;
    }

    private void exchangeAt(int index) {
        for (int rest = exits(index); rest != 0; rest &= rest - 1) {
            int exit = Integer.numberOfTrailingZeros(rest);
            int other = chosen.target(index, exit);
            if (component(other) != component(index) && exchange(index, exit, other)) {
                joined.union(labels[index], labels[other]);
                count--;
            }
        }
    }

    /**
     * Tries an exchange in which a is {@code index} and c is {@code other}, a jump away in the direction {@code exit}.
     * It looks for chosen moves a-b and c-d such that b-d is a knight move too. Returns whether it made the exchange.
     */
    private boolean exchange(int index, int exit, int other) {
        for (int ours = chosen.at(index); ours != 0; ours &= ours - 1) {
            int here = Integer.numberOfTrailingZeros(ours);
            for (int theirs = chosen.at(other); theirs != 0; theirs &= theirs - 1) {
                int there = Integer.numberOfTrailingZeros(theirs);
                int bridge = Jumps.direction(
                        Jumps.down(exit) + Jumps.down(there) - Jumps.down(here),
                        Jumps.right(exit) + Jumps.right(there) - Jumps.right(here));
                if (bridge >= 0) {
                    cover.toggle(index, here);
                    cover.toggle(other, there);
                    cover.toggle(index, exit);
                    cover.toggle(chosen.target(index, here), bridge);
                    return true;
                }
            }
        }
        return false;
    }
}
