package dev.boardwalk.domain.knight.search;

/**
 * Union-find, also called disjoint sets: the numbers from 0 are kept in sets that can be merged. Each set is a tree,
 * and its root stands for it. Look-ups shorten the trees by path halving, so an operation takes amortised logarithmic
 * time.
 */
final class UnionFind {
    private final int[] parent;

    UnionFind(int members) {
        parent = new int[members];
        for (int member = 0; member < members; member++) {
            parent[member] = member;
        }
    }

    /** Returns the member that stands for this member's set. */
    int find(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** Merges the sets of two members, and returns whether they were separate until now. */
    boolean union(int one, int other) {
        int first = find(one);
        int second = find(other);
        parent[Math.max(first, second)] = Math.min(first, second);
        return first != second;
    }
}
