package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import dev.boardwalk.adapter.cli.Verbosity;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.application.port.out.Ticker;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.ILoggerFactory;

/** The whole product's wiring. A test replaces any binding here with {@code Modules.override}. */
public final class BoardwalkModule extends AbstractModule {
    @Override
    protected void configure() {
        install(new UseCaseModule());
        install(new FrontEndModule());
        bind(Ticker.class).toInstance(System::nanoTime);
        bind(SeedSource.class).toInstance(() -> ThreadLocalRandom.current().nextLong());
        Logs logs = new Logs();
        bind(Logs.class).toInstance(logs);
        bind(ILoggerFactory.class).toInstance(logs);
        bind(Verbosity.class).toInstance(logs);
    }
}
