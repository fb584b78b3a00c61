package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.boardwalk.adapter.cli.Verbosity;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.files.read.AnswerFileFinder;
import dev.boardwalk.adapter.files.read.board.BoardFileReader;
import dev.boardwalk.adapter.files.store.CheckpointFiles;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.files.store.SavedGameFile;
import dev.boardwalk.adapter.files.store.ScoreFile;
import dev.boardwalk.adapter.files.store.SettingsFile;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.port.out.Ticker;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.ILoggerFactory;

/** The whole product's wiring. A test replaces any binding here with {@code Modules.override}. */
public final class BoardwalkModule extends AbstractModule {
    @Override
    protected void configure() {
        install(new UseCaseModule());
        install(new GamesModule());
        install(new FrontEndModule());
        bind(Ticker.class).toInstance(System::nanoTime);
        bind(SeedSource.class).toInstance(() -> ThreadLocalRandom.current().nextLong());

        bind(CheckpointStore.class).to(CheckpointFiles.class);
        bind(AnswerReader.class).to(AnswerFileFinder.class);
        bind(BoardReader.class).to(BoardFileReader.class);
        bind(Machine.class)
                .toInstance(new Machine(
                        Runtime.getRuntime().availableProcessors(),
                        Runtime.getRuntime().maxMemory()));
        bind(Executor.class).toInstance(BoardwalkModule::startDaemon);
        Logs logs = new Logs();
        bind(Logs.class).toInstance(logs);
        bind(ILoggerFactory.class).toInstance(logs);
        bind(Verbosity.class).toInstance(logs);
    }

    @Provides
    Clock clock() {
        return Clock.system(ZoneId.systemDefault());
    }

    @Provides
    SavedGameStore savedGames(Streams streams, GameKinds kinds, Set<GameFormat<?>> formats) {
        return new SavedGameFile(DataFolder.of(streams.environment()), kinds, formats);
    }

    @Provides
    ScoreStore scores(Streams streams, GameKinds kinds) {
        return new ScoreFile(DataFolder.of(streams.environment()), kinds);
    }

    @Provides
    SettingsStore settings(Streams streams) {
        return new SettingsFile(DataFolder.of(streams.environment()));
    }

    /** A count that has been given up must not keep the process alive. */
    private static void startDaemon(Runnable work) {
        Thread thread = new Thread(work, "counter");
        thread.setDaemon(true);
        thread.start();
    }
}
