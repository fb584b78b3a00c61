package dev.boardwalk.domain.knight.search;

/** Numbers from 0, in groups that can be joined: union-find. */
final class UnionFind {
    private final int[] parent;

    UnionFind(int members) {
        parent = new int[members];
        for (int member = 0; member < members; member++) {
            parent[member] = member;
        }
    }

    /** The member that stands for this one's group. */
    int find(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** Returns whether the two were apart until now. */
    boolean union(int one, int other) {
        int first = find(one);
        int second = find(other);
        parent[Math.max(first, second)] = Math.min(first, second);
        return first != second;
    }
}
