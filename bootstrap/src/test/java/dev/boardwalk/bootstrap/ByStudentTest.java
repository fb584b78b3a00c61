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
    private static final Map<String, String> CONTENTS = Map.of(
            "right",
            "2 4 1 3\n",
            "wrong",
            "1 2 3 4\n",
            "words",
            "Hello\n",
            "working",
            "1 1 1 1\n2 4 1 3\n",
            "rar",
            "Rar!\032\007\000");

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
        assertThat(run.lines().get(2))
                .isEqualTo("{\"student\":\"03\",\"ok\":false,\"status\":\"empty\",\"id\":\"\",\"files\":[]}");
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b/x=right a/x=right b/y=words                | 0 | a right, b right
            b/x=right a/ b/y=wrong c/x=words             | 2 | a empty, b unsure, c no-answer
            a/x=right a/y=rar b/x=wrong c/x=rar           | 2 | a right, b wrong, c unreadable
            a/x=right a/y=wrong b/x=right                 | 2 | a unsure, b right
            a/x=working b/x=wrong                         | 2 | a unsure, b wrong
            COMP10001_hw3_ann/x=right COMP10001_hw3_bob/x=words | 1 | COMP10001_hw3_ann right, COMP10001_hw3_bob no-answer
            li_an_20260315.txt=right li_bo_20260315.c=words | 1 | li_an_20260315 right, li_bo_20260315 no-answer
            ds_3_20260001_ann.txt=right ds_3_20260002_bob.c=words | 1 | ds_3_20260001_ann right, ds_3_20260002_bob no-answer
            2026-00001/x=right 2025-00001/x=words         | 1 | 2025-00001 no-answer, 2026-00001 right
            w/a.txt=right w/b.txt=right w/c.c=words w/solution.txt=right notes.txt=words | 1 | a right, b right, c no-answer, solution right
            w/a/x=right w/b/x=words expected.txt=right    | 1 | a right, b no-answer
            p/10001/x=right p/10002/x=words q/10003/x=right q/10004/x=right | 1 | 10001 right, 10002 no-answer, 10003 right, 10004 right
            20260001_ann/one/x=right 20260001_ann/two/x=right | 0 | 20260001_ann right
            ann_20260001_2_report.txt=wrong ann_20260001.txt=right | 2 | ann_20260001 unsure
            a/README=words a/e=right a/o=right b/README=words b/e=right c/README=words c/e=right | 2 | a right, b unsure, c unsure
            first.a=right first.b=wrong                   | 1 | first.a right, first.b wrong
            week/ann/out.txt=right week/ann/ann.c=words   | 0 | ann right
            ann/out.txt=right ann/src/main.c=words        | 0 | ann right
            w/w/w/a/x=right w/w/w/b/x=wrong w/notes.txt=words | 1 | a right, b wrong
            a/x=right b.txt=words                         | 1 | a right, b no-answer
            20260001_Ann/x=right                          | 0 | 20260001_Ann right
            20260001_Ann_report.txt=words 20260001.txt=right | 0 | 20260001_Ann_report right
            20261105_ann/x=right 20261105_bob/x=wrong     | 1 | 20261105_ann right, 20261105_bob wrong
            ann_7_31_a.txt=right ann_LATE_8_32_a.txt=wrong ann_9_text.html=words | 1 | ann right, ann wrong, ann no-answer
            anon_Xy3Zq_31_a.txt=right anon_Xy3Zq_32_a.c=words | 0 | anon right
            Group_assignsubmission_file/a=right           | 0 | Group right
            a/e=right a/o=right b/e=right b/p=right c/e=right | 2 | a right, b right, c unsure
            a/o=right b/o=right c/o=right                 | 0 | a right, b right, c right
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
        assertThat(whole.err()).contains("c.zip: this archive is damaged");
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
        Path source = handIn("+1/a=wrong +1/b=wrong +1/c=words z\033/").get(1);

        assertThat(Run.of("queens check --by-student " + source).out().replace(source + "/", ""))
                .startsWith("+1: wrong\n  +1/a: WRONG, 0 valid")
                .contains("\n  +1/b:1: The queens on", "\n  +1/c: no answer found")
                .endsWith("\nz<U+001B>: empty (nothing was handed in)\n");
        assertThat(Run.of("queens check --by-student --format csv " + source)
                        .out()
                        .replace(source + "/+1/", ""))
                .hasLineCount(3)
                .startsWith("\uFEFF\"student\",\"ok\",\"status\",\"file\",")
                .contains(
                        "\r\n\"'+1\",\"false\",\"wrong\",\"a\",\"0\",\"1\",",
                        ",\"c\",,,\"a:1: The queens on",
                        "\r\n\"z<U+001B>\",\"false\",\"empty\",,");
    }
}
