package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ByStudentTest {
    private static final String CLASS_ZIP = "src/test/resources/students/class.zip";
    private static final Pattern VERDICT = Pattern.compile("\\{\"student\":\"(.*?)\",\"ok\":\\w+,\"status\":\"(.*?)\"");
    private static final Map<String, String> CONTENTS =
            Map.of("right", "2 4 1 3\n", "wrong", "1 2 3 4\n", "words", "Hello\n", "rar", "Rar!\032\007\000");

    @TempDir
    Path folder;

    private static String verdicts(Run run) {
        return VERDICT.matcher(run.out())
                .results()
                .map(match -> match.group(1) + " " + match.group(2))
                .collect(Collectors.joining(", "));
    }

    /** Makes a folder and a zip that both hold these entries. An entry is a folder, or a file as in {@code a=right}. */
    private List<Path> handIn(String entries) throws IOException {
        Path unpacked = Files.createDirectory(folder.resolve("class"));
        Path packed = folder.resolve("class.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(packed))) {
            for (String entry : entries.split(" ", -1)) {
                String[] parts = entry.split("=", -1);
                Path path = unpacked.resolve(parts[0]);
                zip.putNextEntry(new ZipEntry(parts[0]));
                Files.createDirectories(parts.length == 1 ? path : path.getParent());
                if (parts.length > 1) {
                    zip.write(Files.readAllBytes(Files.writeString(path, CONTENTS.get(parts[1]))));
                }
            }
        }
        return List.of(unpacked, packed);
    }

    @Test
    void theZipOfACourseSystemGivesARowForEachStudent() {
        Run run = Run.of("queens check --by-student --all --size 6 --format json " + CLASS_ZIP);

        assertThat(verdicts(run)).isEqualTo("01 right, 02 wrong, 03 empty, 04 no-answer, 05 right");
        assertThat(run.lines().get(2)).isEqualTo("{\"student\":\"03\",\"ok\":false,\"status\":\"empty\",\"files\":[]}");
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b/x=right a/x=right b/y=words                | 0 | a right, b right
            b/x=right a/ b/y=wrong c/x=words             | 1 | a empty, b wrong, c no-answer
            a/x=right a/y=rar b/x=wrong                  | 2 | a unreadable, b wrong
            a/x=wrong a/y=rar b/x=right                  | 1 | a wrong, b right
            a.rar=rar b.txt=right                        | 2 | a unreadable, b right
            a.txt=right a.c=words 24.1=right b.c/x=right | 0 | 24.1 right, a right, b.c right
            all/a.txt=right all/b.txt=wrong              | 1 | a right, b wrong
            all/a/x=right __MACOSX/x=words .x=words      | 0 | a right
            all/a/x=right all/b/.x=right                 | 1 | a right, b empty
            a/x=right b/                                 | 1 | a right, b empty
            a/x=right b.txt=right                        | 0 | a right, b right
            a/                                           | 1 | a empty
            a/ b/c/                                      | 1 | a empty, b empty
            .x=right                                     | 2 | ''
            """)
    void aFolderAndItsZipGiveTheSameVerdicts(String entries, int exit, String verdicts) throws IOException {
        for (Path source : handIn(entries)) {
            Run run = Run.of("queens check --by-student --format json " + source);

            assertThat(verdicts(run)).as(source.toString()).isEqualTo(verdicts);
            assertThat(run.exit()).as(run.err()).isEqualTo(exit);
        }
    }

    @Test
    void aDamagedZipCostsOnlyItsOwnStudentTheVerdict() throws IOException {
        List<Path> sources = handIn("a/x=right b/x=right");
        byte[] zip = Files.readAllBytes(sources.get(1));
        Path cut = Files.write(sources.get(0).resolve("c.zip"), Arrays.copyOf(zip, zip.length - 30));

        assertThat(verdicts(Run.of("queens check --by-student --format json " + sources.get(0))))
                .isEqualTo("a right, b right, c unreadable");
        Run whole = Run.of("queens check --by-student " + cut);
        assertThat(whole.out()).isEmpty();
        assertThat(whole.err()).contains("c.zip: this zip file is damaged");
        assertThat(whole.exit()).isEqualTo(2);
    }

    @Test
    void nobodyGetsAVerdictFromAnUnfinishedZip() {
        Run run = Run.of("knight check --by-student --timeout 9 " + CLASS_ZIP, Run.fastClock());

        assertThat(run.out()).isEmpty();
        assertThat(run.exit()).isEqualTo(3);
    }

    @Test
    void textAndCsvListTheFilesAndKeepNamesAsText() throws IOException {
        Path source = handIn("+1/a=right +1/b=wrong +1/c=words z\033/").get(1);

        assertThat(Run.of("queens check --by-student " + source).out().replace(source + "/", ""))
                .startsWith("+1: wrong\n  +1/a: OK, 1 valid")
                .contains("\n  +1/b:1: The queens on", "\n  +1/c: no answer found")
                .endsWith("\nz<U+001B>: empty (nothing was handed in)\n");
        assertThat(Run.of("queens check --by-student --format csv " + source)
                        .out()
                        .replace(source + "/+1/", ""))
                .hasLineCount(3)
                .startsWith("\uFEFF\"student\",\"ok\",\"status\",\"file\",")
                .contains(
                        "\r\n\"'+1\",\"false\",\"wrong\",\"b\",\"0\",\"1\",",
                        ",\"c\"\r\n\"z<U+001B>\",\"false\",\"empty\",,");
    }
}
