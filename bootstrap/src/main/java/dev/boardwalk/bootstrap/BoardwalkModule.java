package dev.boardwalk.bootstrap;

import com.google.inject.TypeLiteral;
import dev.boardwalk.adapter.cli.Verbosity;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.files.read.AnswerFileFinder;
import dev.boardwalk.adapter.files.read.board.BoardFileReader;
import dev.boardwalk.adapter.files.read.roster.CsvRoster;
import dev.boardwalk.adapter.files.result.ResultFileOpener;
import dev.boardwalk.adapter.files.scratch.ScratchFolders;
import dev.boardwalk.adapter.files.store.CheckpointFiles;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.files.store.PuzzleRecordFile;
import dev.boardwalk.adapter.files.store.SavedGameFile;
import dev.boardwalk.adapter.files.store.SavedPuzzleFile;
import dev.boardwalk.adapter.files.store.ScoreFile;
import dev.boardwalk.adapter.files.store.SettingsFile;
import dev.boardwalk.adapter.files.store.StoreFolder;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.KernelSource;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.port.out.RosterReader;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.ScratchSpace;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.port.out.Ticker;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.ILoggerFactory;

/**
 * Tells Guice, the library that builds the program's objects, which class to use for each interface. This module binds
 * the outbound ports: the interfaces through which the application reaches files, the clock and the machine. The
 * modules that it installs bind the use cases and the front ends. A test replaces any binding with
 * {@code Modules.override}.
 */
public final class BoardwalkModule extends LazyModule {
    @Override
    protected void configure() {
        install(new UseCaseModule());

        install(new FrontEndModule());
        bind(Plugins.class).toProvider(Plugins::standard);
        bindPlugins(new TypeLiteral<List<GameFormat<?>>>() {}, GameFormat.class);
        bind(Ticker.class).toInstance(System::nanoTime);
        bind(SeedSource.class).toInstance(() -> ThreadLocalRandom.current().nextLong());

        bind(Clock.class).toProvider(() -> Clock.system(ZoneId.systemDefault()));
        bindToFunction(
                StoreFolder.class,
                injector -> new StoreFolder(
                        DataFolder.of(injector.getInstance(Streams.class).environment())));
        bindLazily(SavedGameStore.class, SavedGameFile.class);
        bindLazily(ScoreStore.class, ScoreFile.class);
        bindLazily(SavedPuzzleStore.class, SavedPuzzleFile.class);
        bindLazily(PuzzleRecordStore.class, PuzzleRecordFile.class);
        bindLazily(SettingsStore.class, SettingsFile.class);
        bindLazily(CheckpointStore.class, CheckpointFiles.class);
        bindLazily(ScratchSpace.class, ScratchFolders.class);
        bindLazily(AnswerReader.class, AnswerFileFinder.class);
        bindLazily(RosterReader.class, CsvRoster.class);
        bindLazily(BoardReader.class, BoardFileReader.class);
        bindLazily(ResultFiles.class, ResultFileOpener.class);
        bind(Machine.class)
                .toInstance(new Machine(
                        Runtime.getRuntime().availableProcessors(),
                        Runtime.getRuntime().maxMemory()));
        bindToFunction(KernelSource.class, injector -> new FastestKernelSource());
        bind(Executor.class).toInstance(BoardwalkModule::startDaemon);
        Logs logs = new Logs();
        bind(Logs.class).toInstance(logs);
        bind(ILoggerFactory.class).toInstance(logs);
        bind(Verbosity.class).toInstance(logs);
    }

    /** A count that has been given up must not keep the process alive. */
    private static void startDaemon(Runnable work) {
        Thread thread = new Thread(work, "counter");
        thread.setDaemon(true);
        thread.start();
    }
}
