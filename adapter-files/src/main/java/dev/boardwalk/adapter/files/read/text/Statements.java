package dev.boardwalk.adapter.files.read.text;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises the three things that a program says in words around its answers: a total, "no solution", and a crash. */
public final class Statements {
    private static final int LONGEST_LINE = 400;

    /** "No solution" in English, Chinese and some other languages of course work. "No more solutions" is not that. */
    private static final Pattern NO_SOLUTION = Pattern.compile(
            "\\bno (?!more|other|further|duplicate|repeated|invalid)(?:[\\w']++ ){0,2}?(?:solution|tour|path|answer|placement)s?\\b"
                    + "|\\b(?:solution|tour|path) (?:does ?n[o']t exist|(?:is |was )?not (?:found|possible))"
                    + "|\\b(?:not|n't|cannot|unable to) find (?:an?y? )?(?:solution|tour|path)|\\bunsolvable\\b"
                    + "|无解|無解|(?:没有|不存在|找不到|未找到|无法找到|无)(?!更多|其他|其它|冲突|重复)\\p{IsHan}{0,7}?(?:解|方案|路径|路线|摆法)"
                    + "|keine lösung|no (?:hay|existe|tiene) solu|s[ie][nm] solu|não (?:há|existe) solu|pas de solution|нет решени|решени\\S* нет");

    private static final Pattern CRASH = Pattern.compile(
            "segmentation fault|core dumped|段错误|核心已转储|stack overflow|^traceback \\(|^exception in thread|^killed$|^aborted"
                    + "|^[\\w.]*\\w(?:error|exception)\\b|terminate called|(?:exit code|return value|process returned) -?[1-9]");

    /** The words by which a number counts solutions. {@code solu} and {@code ösung} cover several languages. */
    private static final Pattern COUNTING_WORD = Pattern.compile(
            "solu|[öo]e?sung|решени|total|count|\\bways?\\b|\\btours\\b|\\bfound\\b|answers|placements|解|方案|方法|摆法|走法|放法|种|合计|总|共");

    /** The words of the other things that programs count or measure, such as time, nodes and steps. */
    private static final Pattern OTHER_MEASURE = Pattern.compile(
            "time|second|\\d ?m?s\\b|node|step|move|iteration|generation|attempt|tri(?:es|al)|call|conflict|时间|耗时|用时|秒|步|次|节点");

    /** Numbers that are no total: a board's size, as in {@code 8 x 8}, {@code n = 8} or {@code 8 queens}, and decimals. */
    private static final Pattern SIZE_OR_DECIMAL = Pattern.compile(
            "\\d++ ?(?:[x×*]|by) ?\\d++|\\b(?:n|size) ?[=:]? ?\\d++|\\d++[- ]?(?:queen|rainha|reina|dame|个?皇后)|\\d++\\.\\d++");

    /** Parts of a sentence, as in "found 92 solutions in 3 ms". A comma between digits only groups them. */
    private static final Pattern CLAUSE_BREAK =
            Pattern.compile("(?<!\\d),|,(?!\\d{3})|[;。(]|\\. | (?:in|after|with) |(?<=\\d) ++(?=\\p{L}++ ?[:=])");

    private static final Pattern NUMBER = Pattern.compile("(?:(?<=[\\s:=])-)?\\d++(?:,\\d{3})*+");

    /** A number that counts the answers one by one. */
    private static final Pattern HEADING =
            Pattern.compile("^\\W*+\\p{L}++\\W{0,3}\\d++ ?[:)]|第 ?\\d|# ?\\d|\\bno\\. ?\\d");

    private Statements() {}

    static boolean saysNoSolution(AnswerLine line) {
        return line.text().length() <= LONGEST_LINE
                && NO_SOLUTION.matcher(line.text()).find();
    }

    public static boolean isCrash(AnswerLine line) {
        return line.text().length() <= LONGEST_LINE
                && CRASH.matcher(line.text()).find();
    }

    /** The numbers of solutions that a line states, as {@code 92} and {@code 共有92种解法} do, and {@code Solution 92:} does not. */
    static List<BigInteger> totals(AnswerLine line) {
        if (line.text().length() > LONGEST_LINE
                || line.context().inJson()
                || HEADING.matcher(line.text()).find()) {
            return List.of();
        }
        return CLAUSE_BREAK
                .splitAsStream(SIZE_OR_DECIMAL.matcher(line.text()).replaceAll(" "))
                .filter(clause -> NUMBER.matcher(line.text()).matches()
                        || COUNTING_WORD.matcher(clause).find())
                .filter(clause -> !OTHER_MEASURE.matcher(clause).find())
                .flatMap(clause -> NUMBER.matcher(clause).results().limit(1))
                .map(number -> new BigInteger(number.group().replace(",", "")))
                .toList();
    }

    /** Any number in a line may be a total in words that are not known here. */
    static List<BigInteger> numbers(AnswerLine line) {
        return line.text().length() > LONGEST_LINE || line.context().inJson()
                ? List.of()
                : NUMBER.matcher(SIZE_OR_DECIMAL.matcher(line.text()).replaceAll(" "))
                        .results()
                        .map(number -> new BigInteger(number.group().replace(",", "")))
                        .toList();
    }
}
