package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked in an awkward place and started through a link, runs the manual's examples. */
class ArchiveIT {
    private static final Path PROJECT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");
    private static final String INSTALLED = "\"$(printf '\\346\\243\\213 board')\"/boardwalk-*";

    @TempDir
    static Path folder;

    private record Result(int exit, String out, String err) {}

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("submissions.zip")))) {
            zip.putNextEntry(new ZipEntry("leeann_1001_50001_output.txt"));
            zip.write(Run.of("queens list").out().getBytes(StandardCharsets.UTF_8));
        }
        Files.writeString(folder.resolve("roster.csv"), "Name\nAnn Lee\n");
        Files.createDirectory(folder.resolve("homework"));
        Files.writeString(folder.resolve("homework/one.txt"), "1 5 8 6 3 7 2 4\n");
        assertThat(shell("""
                place=$(printf '\\346\\243\\213 board'); mkdir "$place" && tar xzf "$TARGET"/boardwalk-*.tar.gz -C "$place" &&
                ln -s "$place"/boardwalk-*/boardwalk . && ./boardwalk queens list > solutions.txt &&
                ./boardwalk knight tour --start a1 --closed > tour.txt
                """)).isEqualTo(new Result(0, "", ""));
    }

    /** Java cannot name that place in every locale. */
    @AfterAll
    static void remove() throws IOException, InterruptedException {
        assertThat(shell("rm -rf ./*board").exit()).isZero();
    }

    static Stream<String> examples() throws IOException {
        Stream<String> inTheHelp = Files.readAllLines(
                        PROJECT.resolve("adapter-cli/src/main/resources/dev/boardwalk/adapter/cli/help.properties"))
                .stream()
                .filter(line -> line.contains("\\  "))
                .map(line -> line.substring(line.indexOf("\\  ") + 3)
                        .replace("%n\\", "")
                        .replace("\\\\", "\\")
                        .split("  ", -1)[0]);
        Stream<String> inTheManual = blocks("sh").flatMap(String::lines).filter(line -> line.startsWith("./boardwalk"));
        return Stream.concat(inTheManual, inTheHelp.map(line -> line.replaceAll("\\bboardwalk\\b", "./boardwalk")))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("examples")
    @Execution(ExecutionMode.CONCURRENT)
    void anExampleDoesWhatItSays(String example) throws IOException, InterruptedException {
        boolean slow = example.contains("--checkpoint") || example.contains("--scratch");
        // Most examples end before the optimising compiler would pay for itself.
        Result result =
                shell("export JAVA_OPTS=-XX:TieredStopAtLevel=1; " + (slow ? example + " --timeout 1" : example));
        assumeFalse(
                result.exit() == 4 && result.err().matches("(?s).*(No installed font|已安装的字体).*"),
                "No font has the picture's characters");
        if (example.matches("\\./boardwalk( tui.*| *(#.*)?)")) {
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).containsAnyOf("--window", "Examples:");
        } else {
            assertThat(result.exit()).as(result.err()).isEqualTo(slow ? 3 : example.contains("# none") ? 1 : 0);
            assertThat(result.err()).doesNotContain("WARNING");
        }
        Matcher answer = Pattern.compile("# (\\d+)$").matcher(example);
        assertThat(!answer.find() || result.out().strip().equals(answer.group(1)))
                .isTrue();
    }

    @Test
    void theLibraryExampleCompilesAndRunsOnTheDomainAlone() throws IOException, InterruptedException {
        String example = blocks("java")
                .filter(block -> block.contains("class Example"))
                .findFirst()
                .orElseThrow();
        Files.writeString(folder.resolve("Example.java"), example);
        String printed = Pattern.compile("(?m)// (.*)$")
                .matcher(example)
                .results()
                .map(line -> line.group(1) + "\n")
                .collect(Collectors.joining());
        assertThat(shell("cp " + INSTALLED + "/boardwalk-domain.jar . && '" + Tmux.JAVA
                        + "' -cp boardwalk-domain.jar Example.java"))
                .isEqualTo(new Result(0, printed, ""));
    }

    @Test
    void theCompletionsAndTheManPageKnowTheCommands() throws IOException, InterruptedException {
        String complete =
                "source share/completions/boardwalk.bash; COMP_WORDS=(boardwalk knight tour --cl); COMP_CWORD=3; _complete_boardwalk";
        assertThat(shell("cd " + INSTALLED + " && bash -c '" + complete + "; echo ${COMPREPLY[*]}'")
                        .out())
                .isEqualTo("--closed\n");
        assertThat(shell("cat " + INSTALLED + "/share/man/man1/boardwalk.1").out())
                .contains(".SS boardwalk queens puzzle", ".B \\-\\-checkpoint FILE");
    }

    @Test
    void theLibrariesForReportsPrintNothingOfTheirOwn() throws IOException, InterruptedException {
        Files.copy(Path.of("src/test/resources/classes/reports.zip"), folder.resolve("reports.zip"));
        Result result = shell("./boardwalk queens check reports.zip --by-student --quiet --output reports.xlsx");
        assertThat(result).isEqualTo(new Result(2, "", ""));
        assertThat(folder.resolve("reports.xlsx")).isNotEmptyFile();
    }

    @Test
    void everyLibraryInTheJarHasItsNotice() throws IOException, InterruptedException {
        String notices = shell("cd " + INSTALLED + " && cat NOTICES.md && ls boardwalk.cmd licenses/LGPL-3")
                .out();
        try (ZipFile jar = new ZipFile(Tmux.JAR)) {
            List<String> listed = Pattern.compile("`([a-z0-9.]+)`")
                    .matcher(notices)
                    .results()
                    .map(name -> name.group(1).replace('.', '/'))
                    .toList();
            assertThat(jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.startsWith("dev/boardwalk")))
                    .allMatch(name -> listed.stream().anyMatch(name::contains));
        }
        assertThat(notices).contains("boardwalk.cmd", "licenses/LGPL-3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "ar"})
    void javaOptsAreHonouredAndTheLocaleChangesNoResult(String language) throws IOException, InterruptedException {
        String commands =
                "./boardwalk queens trace 4 --coords INDEX; ./boardwalk knight tour 5 --seed 1 --format SVG; ./boardwalk queens list --help;"
                        + " ./boardwalk knight check tour.txt --size 9";
        assertThat(shell("export JAVA_OPTS='-Duser.language=" + language + " -Duser.country=EG'; " + commands))
                .isEqualTo(shell(commands));
        assertThat(shell("JAVA_OPTS=-Xmx64m ./boardwalk knight tour 10000").err())
                .contains("JAVA_OPTS=-Xmx");
    }

    @Test
    void aJavaThatIsTooOldOrAStubIsNamedWithExitFour() throws IOException, InterruptedException {
        Result result = shell("""
                mkdir -p stub/bin && printf '#!/bin/sh\\necho Unable to locate a Java Runtime >&2; exit 1\\n' > stub/bin/java
                chmod +x stub/bin/java && JAVA_HOME=$PWD/stub ./boardwalk queens solve 8
                """);
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("Install a JDK, version 17", "brew install --cask temurin");
    }

    @ParameterizedTest
    @CsvSource({"LC_CTYPE=UTF-8, valid", "LANG=en_ZZ.UTF-8, valid", "LANG=zh_ZZ.UTF-8, 正确"})
    void aLocaleThatIsNotInstalledKeepsChinesePathsAndTheLanguage(String locale, String verdict)
            throws IOException, InterruptedException {
        Result result = shell("unset LC_ALL LANG LC_CTYPE LC_MESSAGES; cp tour.txt 马.txt; " + locale
                + " ./boardwalk knight check 马.txt; status=$?; rm 马.txt; exit $status");
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.out()).contains("马.txt", verdict);
    }

    @Test
    void stdoutByNameIsWrittenInPlace() throws IOException, InterruptedException {
        assertThat(shell("""
                echo old > log; ./boardwalk queens count --output /dev/stdout >> log
                { echo before; ./boardwalk queens count 4 --output /dev/stdout; echo after; } > shared; cat log shared
                """)).isEqualTo(new Result(0, "old\n92\nbefore\n2\nafter\n", ""));
    }

    @Test
    void aTimeoutEndsACommandWhoseMessagesShareItsFullPipe() throws IOException, InterruptedException {
        assertThat(shell("""
   mkfifo full; exec 3<>full; ./boardwalk queens list 14 --timeout 0.1 >full 2>&1; echo $?; rm full
   """).out()).isEqualTo("3\n");
    }

    @Test
    void aCountOfToursGoesOnAfterItIsKilled() throws IOException, InterruptedException {
        Result result = shell("""
                export JAVA_OPTS=-Xmx256m
                ./boardwalk knight count 6x8 --scratch killed & count=$!
                while kill -0 $count && [ ! -f killed/boardwalk-tours.layer ]; do sleep 0.02; done
                kill -9 $count; wait
                ./boardwalk knight count 6x8 --scratch killed; ls -A killed
                """);
        assertThat(result.out()).isEqualTo("49929787608\n");
        assertThat(result.err()).contains("resuming after square");
    }

    /** A limit on the size of files makes a write fail as a full disk does. */
    @Test
    void aFullScratchFolderKeepsOnlyTheLayerToGoOnFrom() throws IOException, InterruptedException {
        Result result = shell("""
                export JAVA_OPTS=-Xmx256m
                (ulimit -f 14000; ./boardwalk knight count 6x8 --scratch filled); echo $?; ls -A filled
                ./boardwalk knight count 6x8 --scratch filled
                """);
        assertThat(result.out()).isEqualTo("4\nboardwalk-tours.layer\n49929787608\n");
        assertThat(result.err()).contains("The scratch folder filled cannot be used", "resuming after square");
    }

    @Test
    void aFileOnStdinIsNotReplacedByTheOutput() throws IOException, InterruptedException {
        Result result = shell("echo 2 4 1 3 > in; ./boardwalk queens check - --output in < in; echo $?; cat in");
        assertThat(result.out()).isEqualTo("2\n2 4 1 3\n");
    }

    @Test
    void aRegionFileOfTheLargestSizeIsReadInASmallHeap() throws IOException, InterruptedException {
        String board = "[[0,0,1,1],[2,2,1,1],[2,2,3,1],[2,3,3,3]],";
        int boards = (32 << 20) / board.length() - 1;
        Files.writeString(folder.resolve("boards.json"), "[" + board.repeat(boards) + "]");
        Result result = shell("JAVA_OPTS=-Xmx256m ./boardwalk regions count --board boards.json | head -n 2");
        assertThat(result).isEqualTo(new Result(0, "1\n1\n", ""));
    }

    @Test
    void theLauncherNeedsNoCksum() throws IOException, InterruptedException {
        assertThat(shell("""
                mkdir -p few && for tool in ls readlink dirname mkdir; do ln -sf "$(command -v $tool)" few/; done
                PATH=$PWD/few ./boardwalk queens count 8
                """)).isEqualTo(new Result(0, "92\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"_JAVA_OPTIONS=-XX:+UseParallelGC", "JDK_JAVA_OPTIONS=@collector"})
    void aCollectorThatTheUserNamesIsLeftAlone(String variable) throws IOException, InterruptedException {
        Result result = shell("echo -XX:+UseParallelGC > collector; " + variable + " ./boardwalk queens count");
        assertThat(result.out()).as(result.err()).isEqualTo("92\n");
    }

    @Test
    void aJavaWithoutItsDesktopModuleIsNamed() throws IOException, InterruptedException {
        Result result =
                shell("JAVA_OPTS=--limit-modules=java.base,java.logging,jdk.unsupported ./boardwalk tui --window");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("java.desktop");
    }

    private static Stream<String> blocks(String language) throws IOException {
        StringBuilder manual = new StringBuilder(Files.readString(PROJECT.resolve("README.md")));
        try (Stream<Path> pages = Files.list(PROJECT.resolve("docs"))) {
            for (Path page : pages.filter(Files::isRegularFile).sorted().toList()) {
                manual.append(Files.readString(page));
            }
        }
        return BLOCK.matcher(manual)
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2));
    }

    private static Result shell(String command) throws IOException, InterruptedException {
        Path script = Files.writeString(Files.createTempFile(folder, "script", ""), command);
        Path errors = Files.createTempFile(folder, "errors", "");
        ProcessBuilder builder = new ProcessBuilder("sh", script.toString())
                .directory(folder.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectError(errors.toFile());
        builder.environment()
                .putAll(Map.of(
                        "LC_ALL", "C",
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_OPTS", "",
                        "BOARDWALK_HOME", "home",
                        "TARGET", Path.of("target").toAbsolutePath().toString()));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, Files.readString(errors));
    }
}
