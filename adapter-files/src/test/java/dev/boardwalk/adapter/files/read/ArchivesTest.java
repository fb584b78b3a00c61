package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.search.Budget;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ArchivesTest {
    private static final String ANSWER = "2 4 1 3\n";

    @TempDir
    Path folder;

    /** A zip on disk is read in place, and one in a pipe from a copy. */
    enum From {
        DISK,
        PIPE
    }

    private List<String> walk(From from, byte[] zip) throws IOException {
        return walk(from, zip, Budget.UNLIMITED);
    }

    /** Returns the name of each file that can be read as answers, and the message for each other one. */
    private List<String> walk(From from, byte[] zip, Budget budget) throws IOException {
        UserFile source = from == From.DISK
                ? new UserFile.OnDisk(Files.write(folder.resolve("c.zip"), zip).toString())
                : new UserFile.Piped("c.zip", new ByteArrayInputStream(zip));
        Messages english = new Messages(Language.EN);
        List<String> found = new ArrayList<>();
        new AnswerFileFinder().walk(source, budget, new AnswerReader.Visitor() {
            @Override
            public void file(Place place, AnswerFile file) {
                try (AnswerFile.QueensAnswers answers =
                        file.openQueens(ReadOptions.INFERRED, OptionalInt.empty(), Budget.UNLIMITED)) {
                    answers.forEach(answer -> {});
                    found.add(file.name());
                } catch (BadInputException e) {
                    found.add(english.say(e.explanation()));
                }
            }

            @Override
            public void folder(Place place) {}

            @Override
            public void noFiles(Place place, UnreadFile report) {
                found.add(english.say(report.why()));
            }
        });
        return found.stream()
                .map(line -> line.replace(folder + File.separator, ""))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void entriesAreNamedByTheirPathAndHiddenOnesAreSkipped(From from) throws IOException {
        byte[] zip = new TestZip()
                .add("01\\", "")
                .add("./01\\out.txt", ANSWER)
                .add("01/.git/head", ANSWER)
                .add("__MACOSX/01/out.txt", ANSWER)
                .store("02.dat", new TestZip().add("../a.txt", ANSWER).bytes())
                .store("03.zip", new TestZip().bytes())
                .bytes();

        assertThat(walk(from, zip))
                .containsExactly(
                        "c.zip/01/out.txt", "c.zip/02.dat/a.txt", "c.zip/03.zip: this zip file holds no files.");
    }

    @ParameterizedTest
    @CsvSource({"张三/输出.txt, GBK", "郑伟/a.txt, GBK", "誠/a.txt, GBK", "张三/输出.txt, UTF-8", "Müller/a.txt, UTF-8"})
    void namesAreReadWithAndWithoutTheFlag(String name, Charset charset) throws IOException {
        byte[] unflagged = new TestZip(ISO_8859_1)
                .add(new String(name.getBytes(charset), ISO_8859_1), ANSWER)
                .bytes();
        for (From from : From.values()) {
            assertThat(walk(from, unflagged)).containsExactly("c.zip/" + name);
            assertThat(walk(from, new TestZip().add(name, ANSWER).bytes())).containsExactly("c.zip/" + name);
        }
    }

    @ParameterizedTest
    @EnumSource
    void programsHoldNoAnswerAndOtherArchivesCannotBeRead(From from) throws IOException {
        byte[] zip = new TestZip()
                .store("a.JAR", new TestZip().add("a.txt", ANSWER).bytes())
                .store(
                        "report",
                        new TestZip().add("[Content_Types].xml", ANSWER).bytes())
                .store("b.rar", "Rar!\032\007\000".getBytes(ISO_8859_1))
                .store("c", "7z\274\257\047\034".getBytes(ISO_8859_1))
                .store("d.zip", new byte[9])
                .bytes();

        assertThat(walk(from, zip))
                .zipSatisfy(
                        List.of(
                                "a.JAR: no answer",
                                "report: this file is damaged",
                                "b.rar: this is an archive",
                                "c: this is an archive",
                                "d.zip: this archive is damaged"),
                        (found, start) -> assertThat(found).startsWith("c.zip/" + start));
    }

    @ParameterizedTest
    @EnumSource
    void aZipThatIsCutAnywhereIsReported(From from) throws IOException {
        byte[] zip = new TestZip()
                .store("01.zip", new TestZip().add("a.txt", ANSWER).bytes())
                .add("02.txt", ANSWER)
                .bytes();

        for (int length = 0; length < zip.length; length++) {
            assertThat(walk(from, Arrays.copyOf(zip, length)))
                    .as("cut at %d", length)
                    .last()
                    .asString()
                    .startsWith("c.zip: this archive is damaged");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPasswordIsReported(From from) throws IOException {
        byte[] zip = new TestZip().store("a.txt", ANSWER.getBytes(UTF_8)).bytes();
        // The lowest bit of the flags means encrypted, in the entry's header and in the index.
        zip[6] |= 1;
        zip[indexOf(zip, "PK\1\2") + 8] |= 1;

        assertThat(walk(from, zip)).singleElement().asString().contains("needs a password");
    }

    @ParameterizedTest
    @EnumSource
    void tooManyEntriesAreRefused(From from) throws IOException {
        TestZip zip = new TestZip();
        for (int i = 0; i <= 50_000; i++) {
            zip.store(i + "/", new byte[0]);
        }

        assertThat(walk(from, zip.bytes())).containsExactly("c.zip: an archive may hold at most 50,000 files.");
    }

    @Test
    void zipsMayBeNestedFiveDeep() throws IOException {
        byte[] zip = ANSWER.getBytes(UTF_8);
        for (int depth = 1; depth <= 5; depth++) {
            zip = new TestZip().store("z", zip).bytes();
        }

        assertThat(walk(From.DISK, zip)).containsExactly("c.zip/z/z/z/z/z");
        assertThat(walk(From.DISK, new TestZip().store("z", zip).bytes()))
                .containsExactly("c.zip/z/z/z/z/z: archives may be nested at most 5 deep.");
    }

    @ParameterizedTest
    @EnumSource
    void aChangedByteCostsOnlyItsOwnFile(From from) throws IOException {
        byte[] zip = new TestZip()
                .store("a.txt", ANSWER.getBytes(UTF_8))
                .add("b.txt", ANSWER)
                .bytes();
        zip[indexOf(zip, ANSWER)]++;
        assertThat(walk(from, zip))
                .containsExactly(
                        "c.zip/a.txt: this archive is damaged, or is of a kind that cannot be read.", "c.zip/b.txt");
    }

    @ParameterizedTest
    @EnumSource
    void aDeclaredSizePastTheLimitIsRefusedUnread(From from) throws IOException {
        byte[] zip = new TestZip()
                .store("a.txt", ANSWER.getBytes(UTF_8))
                .add("b.txt", ANSWER)
                .bytes();
        ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(22, 1_000_000_001)
                .putInt(indexOf(zip, "PK\1\2") + 24, 1_000_000_001);
        assertThat(walk(from, zip))
                .satisfiesExactly(
                        first -> assertThat(first).contains("a.txt", "at most 1 GB"),
                        second -> assertThat(second).isEqualTo("c.zip/b.txt"));
    }

    @Test
    void bombsAtAnyDepthCostOnlyTheirOwnFiles() throws IOException {
        byte[] bomb = new TestZip().addZeros("zeros", 200).bytes();
        byte[] zip = new TestZip()
                .addZeros("a", 200)
                .store("b.zip", bomb)
                .store("c.tgz", tarGz("zeros", new byte[120_000_000]))
                .add("d.txt", ANSWER)
                .bytes();
        assertThat(walk(From.DISK, zip))
                .filteredOn(line -> !line.contains("not text"))
                .zipSatisfy(
                        List.of(
                                "a: this would inflate",
                                "b.zip/zeros: this would inflate",
                                "c.tgz/zeros: this would inflate",
                                "c.tgz: this would inflate",
                                "d.txt"),
                        (found, start) -> assertThat(found).startsWith("c.zip/" + start));
    }

    @ParameterizedTest
    @EnumSource
    void aTarIsOpenedAndOneThatIsCutShortIsReported(From from) throws IOException {
        byte[] tar = tarGz("输出/a.txt", ANSWER.getBytes(UTF_8));
        assertThat(walk(from, tar)).containsExactly("c.zip/输出/a.txt");
        assertThat(walk(
                        from,
                        tarGz(new String("张三/a".getBytes("GBK"), ISO_8859_1), "ISO-8859-1", ANSWER.getBytes(UTF_8))))
                .containsExactly("c.zip/张三/a");
        assertThat(walk(from, Arrays.copyOf(tar, tar.length - 6)))
                .last()
                .asString()
                .contains("damaged");
    }

    @Test
    void aLargeZipInsideAnotherIsReadToo() throws IOException {
        byte[] inner = new TestZip()
                .store(".film", new byte[9 << 20])
                .add("a.txt", ANSWER)
                .bytes();
        assertThat(walk(From.DISK, new TestZip().store("b.zip", inner).bytes())).containsExactly("c.zip/b.zip/a.txt");
    }

    @Test
    void theTimeLimitHoldsWithinAnEntryThatNobodyReads() throws IOException {
        byte[] tar = tarGz(".zeros", new byte[8_000_000]);
        AtomicInteger asked = new AtomicInteger();
        assertThatThrownBy(() -> walk(From.DISK, tar, () -> asked.incrementAndGet() > 100))
                .isInstanceOf(OutOfTimeException.class);
    }

    private static byte[] tarGz(String name, byte[] content) throws IOException {
        return tarGz(name, "UTF-8", content);
    }

    private static byte[] tarGz(String name, String encoding, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes), encoding)) {
            TarArchiveEntry entry = new TarArchiveEntry(name);
            entry.setSize(content.length);
            tar.putArchiveEntry(entry);
            tar.write(content);
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }

    private static int indexOf(byte[] zip, String text) {
        return new String(zip, ISO_8859_1).indexOf(text);
    }
}
