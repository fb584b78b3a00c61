package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.DataLine;
import java.util.List;
import java.util.Optional;

/** One way in which programs lay answers out. A rule looks for it in a sample of a file's lines. */
@FunctionalInterface
public interface LayoutRule {
    /** Longer lines are left out of the samples. They are plain lists for huge boards, and would only cost time. */
    int LONGEST_LINE = 5000;

    /** The way to rewrite the file's lines, if the sample has this layout. */
    Optional<Rewriter> learn(List<DataLine> sample);

    /** Rewrites one file's lines, which it gets in order. */
    @FunctionalInterface
    interface Rewriter {
        /** The plain lines that a line stands for. A line that is not in this layout comes back as it is. */
        List<DataLine> rewrite(DataLine line);
    }
}
