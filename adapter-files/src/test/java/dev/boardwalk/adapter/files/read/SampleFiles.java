package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes test files that look as people's programs print them and their systems save them. It puts random titles, labels
 * and totals around the answers, and chooses the line ends and the encoding at random.
 */
final class SampleFiles {
    private static final List<String> TITLES = List.of(
            "",
            "Results\n=======\n",
            "八皇后的解法：\n----------\n",
            "Please enter n: 8\n",
            "*** Lab 3, 2024-05-01 12:30:45 ***\n\n",
            "请输入马的初始位置：2 2\n",
            "8 x 8 board\n",
            "N = 8\n");
    private static final List<String> LABELS =
            List.of("", "No.%d ", "No. %d", "Solution %d:", "第%d种方法为：", "#%d", "%d)", "--- Case %d ---\n");
    private static final List<String> ENDINGS = List.of(
            "",
            "92\n",
            "Total: 92\n",
            "\n共有 724 种解法\n请按任意键继续. . .\n",
            "Found 4 solutions in 0.003 s\n",
            ";;;;;\n",
            "\n\n");
    private static final List<String> ENCODINGS = List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "GB18030");

    private SampleFiles() {}

    static byte[] decorated(List<String> answers, RandomGenerator random) {
        StringBuilder text = new StringBuilder(pick(TITLES, random));
        String label = pick(LABELS, random);
        for (int i = 0; i < answers.size(); i++) {
            boolean multiLine = answers.get(i).contains("\n");
            text.append(label.formatted(i + 1))
                    .append(multiLine ? "\n" : " ")
                    .append(answers.get(i))
                    .append(random.nextInt(4) == 0 ? "  \n\n" : "\n");
        }
        String content = text.append(pick(ENDINGS, random)).toString();
        content = random.nextInt(5) == 0 ? fullWidth(content) : content;
        content = random.nextBoolean() ? content.replace("\n", "\r\n") : content;
        String encoding = pick(ENCODINGS, random);
        return ((encoding.equals("UTF-8") && random.nextBoolean() ? "\uFEFF" : "") + content)
                .getBytes(Charset.forName(encoding));
    }

    /** Replaces digits and punctuation by their full-width forms, as a Chinese keyboard types them. */
    private static String fullWidth(String text) {
        StringBuilder wide = new StringBuilder();
        text.chars()
                .forEach(symbol ->
                        wide.append((char) ("0123456789,:;()".indexOf(symbol) >= 0 ? symbol + 0xFEE0 : symbol)));
        return wide.toString();
    }

    static <T> T pick(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }

    static String join(int count, String separator, IntFunction<Object> item) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.valueOf(item.apply(i)))
                .collect(Collectors.joining(separator));
    }

    /** Returns a copy of the file with a few bytes changed, dropped or repeated. */
    static byte[] mutate(byte[] file, RandomGenerator random) {
        byte[] symbols = "0123456789 \n\n,()[]{}\"-/:.#Qa".getBytes(UTF_8);
        ByteArrayOutputStream mutated = new ByteArrayOutputStream();
        int odds = 1 + random.nextInt(file.length);
        for (byte value : file) {
            switch (random.nextInt(3 + odds)) {
                case 0 -> mutated.write(symbols[random.nextInt(symbols.length)]);
                case 1 ->
                    mutated.writeBytes(String.valueOf((char) value)
                            .repeat(random.nextInt(12))
                            .getBytes(UTF_8));
                case 2 -> mutated.write(random.nextInt(8) == 0 ? random.nextInt(256) : ' ');
                default -> mutated.write(value);
            }
        }
        return mutated.toByteArray();
    }
}
