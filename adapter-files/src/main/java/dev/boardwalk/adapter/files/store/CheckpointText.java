package dev.boardwalk.adapter.files.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.boardwalk.adapter.files.Fingerprint;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.domain.queens.QueensProblem;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * Reads and writes the text of a checkpoint, which saves the progress of a long count of N-Queens. The count is split
 * into numbered units of work. A text that is damaged, or that belongs to another count, is refused. It has six lines:
 *
 * <pre>
 * boardwalk checkpoint 1    the version of the format
 * count queens 18 all       what is counted
 * split NAME UNITS          how the work is split, and into how many units
 * done 0-99 102-102         the finished units
 * sum S                     what those units add up to
 * crc32 C                   the checksum of the lines above
 * </pre>
 */
final class CheckpointText {
    private static final String MAGIC = "boardwalk checkpoint ";
    private static final int VERSION = 1;
    private static final Pattern LAYOUT = Pattern.compile(
            "(?<body>" + MAGIC + VERSION
                    + "\ncount (?<count>.+)\nsplit (?<split>.+)\ndone(?<done>[ \\d-]*+)\nsum (?<sum>\\d{1,19})\n)crc32 (?<crc>\\p{XDigit}{8})\n");
    private static final Pattern NEWER = Pattern.compile(MAGIC + "([2-9]|[1-9]\\d+)\n");
    private static final Pattern RANGE = Pattern.compile("(\\d+)-(\\d+)");

    private final String name;
    private final String count;
    private final String split;
    private final long units;

    CheckpointText(String name, CheckpointSubject subject) {
        this.name = name;
        QueensProblem problem = subject.job().problem();
        count = "queens " + problem.size() + (subject.job().distinct() ? " distinct" : " all")
                + (problem.isEmpty() ? "" : " board " + fingerprint(problem));
        units = subject.units();
        split = subject.splitName() + " " + units;
    }

    byte[] write(Tally tally) {
        StringBuilder body = new StringBuilder(MAGIC + VERSION + "\ncount " + count + "\nsplit " + split + "\ndone");
        tally.done()
                .forEach(range ->
                        body.append(' ').append(range.from()).append('-').append(range.to() - 1));
        body.append("\nsum ").append(tally.sum()).append('\n');
        return (body + "crc32 " + checksum(body.toString()) + "\n").getBytes(US_ASCII);
    }

    Tally read(byte[] bytes) {
        // A file that was copied through Windows may have gained carriage returns, which change nothing.
        String text = new String(bytes, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
        Matcher newer = NEWER.matcher(text);
        if (newer.lookingAt()) {
            throw new BadInputException("checkpoint.newer", name, newer.group(1), VERSION);
        }
        Matcher fields = LAYOUT.matcher(text);
        if (!fields.matches() || !fields.group("crc").equals(checksum(fields.group("body")))) {
            throw damaged();
        }
        if (!fields.group("count").equals(count)) {
            throw new BadInputException("checkpoint.other-count", name, fields.group("count"), count);
        }
        if (!fields.group("split").equals(split)) {
            throw new BadInputException("checkpoint.other-split", name, fields.group("split"), split);
        }
        try {
            List<Tally.Range> done = RANGE.matcher(fields.group("done"))
                    .results()
                    .map(range -> new Tally.Range(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)) + 1))
                    .toList();
            if (done.stream().anyMatch(range -> range.to() > units)) {
                throw damaged();
            }
            return new Tally(done, Long.parseLong(fields.group("sum")));
        } catch (IllegalArgumentException senseless) {
            throw damaged();
        }
    }

    private BadInputException damaged() {
        return new BadInputException("checkpoint.damaged", name);
    }

    private static String checksum(String body) {
        CRC32 crc = new CRC32();
        crc.update(body.getBytes(StandardCharsets.ISO_8859_1));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** A hash of the given and blocked squares, which does not depend on the order in which they were listed. */
    private static String fingerprint(QueensProblem problem) {
        byte[] squares = new byte[problem.size() * problem.size()];
        problem.given().forEach(square -> squares[problem.dimensions().indexOf(square)] |= 1);
        problem.blocked().forEach(square -> squares[problem.dimensions().indexOf(square)] |= 2);
        return Fingerprint.of(squares);
    }
}
