package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.cli.io.Streams;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Marks the downloads of course sites, with a roster, feedback and a sheet for Excel. */
class MarkSheetTest {
    private static final String CLASSES = "src/test/resources/classes/";
    private static final String MARK = "queens check --by-student --size 6 --all ";
    private static final Pattern ROW = Pattern.compile(
            "\"student\":\"(.*?)\",\"ok\":\\w+,\"status\":\"(.*?)\",\"id\":\"(.*?)\"(?:,\"roster\":\"(.*?)\")?");

    @TempDir
    Path folder;

    private static List<String> rows(Run run, String shape) {
        String json = Pattern.compile("\\\\u(\\w{4})")
                .matcher(run.out())
                .replaceAll(code -> Character.toString(Integer.parseInt(code.group(1), 16)));
        return ROW.matcher(json)
                .results()
                .map(row -> shape.formatted(row.group(1), row.group(2), row.group(3), row.group(4)))
                .toList();
    }

    @ParameterizedTest
    @CsvFileSource(files = CLASSES + "expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void everyStudentGetsTheRightStatus(String file, String options, String students) {
        Run run = Run.of("queens check --by-student --format json " + options + " " + CLASSES + file);
        assertThat(rows(run, students.matches("\\d.*") ? "%3$s=%2$s" : "%s=%s"))
                .containsExactlyInAnyOrder(students.split(" ", -1));
    }

    private Run withRoster(String download, String roster, String charset) throws IOException {
        Path file = Files.write(
                folder.resolve("roster.csv"), roster.replace("~", "\r\n").getBytes(Charset.forName(charset)));
        return Run.of(MARK + "--format json --roster " + file + " " + CLASSES + download);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            UTF-8          => `学号,姓名~0020260002,乙~0020260009,壬~0020260001,甲`
            GBK            => `序号,姓名,性别,学号~1,乙,男,20260002~2,壬,女,20260009~3,甲,男,20260001~,,,`
            x-UTF-16LE-BOM => `数据结构 2026 秋\t~\t~学号\t姓名~'0020260002\t乙~'0020260009\t壬~'0020260001\t甲`
            UTF-8          => `\uFEFFsep=;~"Student~ID";Name~"=""0020260002""\";乙 ~20.260.009,00;"壬"~20260001.0;甲`
            UTF-8          => `1,0020260002,乙~2,0020260009,壬~3,0020260001,甲`
            """)
    void aRosterGivesTheSameRowsHoweverItIsSaved(String charset, String roster) throws IOException {
        assertThat(rows(withRoster("reports.zip", roster, charset), "%s %s %s %s"))
                .hasSize(8)
                .startsWith(
                        "乙 right 0020260002 listed",
                        "壬 missing 0020260009 listed",
                        "甲 right 0020260001 listed",
                        "0020260003_丙 unreadable 0020260003 not-listed");
    }

    @Test
    void aNameThatFitsTwoRowsIsNotGuessed() throws IOException {
        Run run = withRoster(
                "moodle.zip",
                "Last name,First name,ID~A,Student,901~B,Student,902~B,Student,903~Ç,Student,904",
                "UTF-8");
        assertThat(rows(run, "%s %s %s %s"))
                .containsExactly(
                        "A Student right 901 listed",
                        "B Student unsure 902 ambiguous",
                        "B Student unsure 903 ambiguous",
                        "Ç Student wrong 904 listed",
                        "Student B right 2002 ambiguous");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void namesAndIdsAreFoundAmongOtherWords() throws IOException {
        Path download = Files.createDirectory(folder.resolve("class"));
        for (String name : List.of("Tom_Knight_hw3", "A0123456X", "bob12345", "20260009_Ann_Lee")) {
            Files.writeString(download.resolve(name + ".txt"), "2 4 1 3");
        }
        Path roster = Files.writeString(
                folder.resolve("roster.csv"),
                "ID,Name,Student ID No.\n1,Tom Knight,7\n2,Xi Wu,A0123456X\n3,Bob,bob12345\n4,Ann Lee,20260001\n");
        Run run = Run.of("queens check --by-student --format json --roster " + roster + " " + download);
        assertThat(rows(run, "%s %s %4$s"))
                .containsExactly(
                        "Tom Knight right listed",
                        "Xi Wu right listed",
                        "Bob right listed",
                        "Ann Lee unsure ambiguous",
                        "20260009_Ann_Lee right ambiguous");
    }

    @Test
    void canvasGradebookTellsNamesakesApart() throws IOException {
        Run run = withRoster(
                "canvas.zip",
                "Student,ID,SIS User ID,Lab~    Points Possible,,,10~\"C, Student\",1004,s4,~\"C, Student\",1003,s3,~\"Student, Test\",99,,",
                "UTF-8");
        assertThat(rows(run, "%3$s %2$s %4$s"))
                .containsExactly(
                        "1004 no-answer listed", "1003 right listed", "1001 right not-listed", "1002 wrong not-listed");
    }

    @Test
    void aRosterThatCannotBeTrustedIsRefused() throws IOException {
        assertThat(withRoster("reports.zip", "ID,Name~2.03E+11,Ann", "UTF-8").err())
                .contains("line 2", "rounded");
        assertThat(withRoster("reports.zip", "Name~Jürgen Müller", "windows-1252")
                        .err())
                .contains("CSV UTF-8");
        assertThat(withRoster("reports.zip", "ID,Name,ID,Name~11,A,12,B", "UTF-8")
                        .err())
                .contains("side by side");
        assertThat(withRoster("reports.zip", "ID,Name", "UTF-8").err()).contains("lists no students");
        assertThat(Run.of(MARK + CLASSES + "reports.zip --roster " + CLASSES + "canvas.zip")
                        .err())
                .contains("must be a CSV file");
        assertThat(Run.of("queens check a.txt --roster b.csv").err()).contains("--by-student");
    }

    @Test
    void theSheetKeepsIdsAndNamesAsText() throws IOException {
        Path roster = Files.writeString(folder.resolve("roster.csv"), "ID,Name\n0020260001,=1+1\n");
        Path sheet = folder.resolve("marks.xlsx");
        Run run = Run.of(MARK + CLASSES + "reports.zip --roster " + roster + " --output " + sheet);
        assertThat(run.err())
                .contains("Students: 7 (4 right, 1 unsure, 2 unreadable).", "0020260004_丁: 结果.png: this is a picture");
        try (ZipFile parts = new ZipFile(sheet.toFile())) {
            assertThat(new String(
                            parts.getInputStream(parts.getEntry("xl/sharedStrings.xml"))
                                    .readAllBytes(),
                            UTF_8))
                    .contains(">0020260001<", ">=1+1<");
            assertThat(new String(
                            parts.getInputStream(parts.getEntry("xl/worksheets/sheet1.xml"))
                                    .readAllBytes(),
                            UTF_8))
                    .contains("state=\"frozen\"")
                    .doesNotContain("<f>");
        }
        assertThat(Run.on(Streams.Kind.TERMINAL, "", MARK + CLASSES + "reports.zip --format xlsx")
                        .err())
                .contains("--output");
        assertThat(Run.of("queens count --output " + folder.resolve("n.xlsx")).exit())
                .isEqualTo(2);
    }

    @Test
    void feedbackStaysInItsFolderAndReplacesOnlyItself() throws IOException {
        Path roster = Files.writeString(folder.resolve("roster.csv"), "Name\n../../s1\ns2\ns 9\nS_9\nCON\n");
        Path feedback = Files.createDirectory(folder.resolve("feedback"));
        Files.writeString(feedback.resolve("s1.txt"), "mine");
        String command = MARK + CLASSES + "two-wrappers.zip --lang zh --roster " + roster + " --feedback " + feedback;
        Run.of(command);
        Run.of(command);
        assertThat(feedback.toFile().list())
                .containsExactlyInAnyOrder(
                        ".boardwalk-written", "s1.txt", "s1-2.txt", "s2.txt", "s_9.txt", "S_9-2.txt", "CON_.txt");
        assertThat(feedback.resolve("s1.txt")).hasContent("mine");
        assertThat(feedback.resolve("s2.txt"))
                .content(UTF_8)
                .startsWith("s2：你的答案有误。\n\nout.txt：")
                .contains(" X ");

        Files.writeString(feedback.resolve("s2.txt"), "See me.");
        Run.of(command);
        assertThat(feedback.resolve("s2.txt")).hasContent("See me.");
        assertThat(Run.of(MARK + folder + " --feedback " + feedback).err()).contains("Name a folder outside it");
    }
}
