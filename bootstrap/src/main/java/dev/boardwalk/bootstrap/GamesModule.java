package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.Multibinder;
import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.cli.play.KnightPrinter;
import dev.boardwalk.adapter.cli.play.QueensPrinter;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.files.store.KnightGameFormat;
import dev.boardwalk.adapter.files.store.QueensGameFormat;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.play.GameCatalog;
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.play.KnightRules;
import dev.boardwalk.application.play.QueensRules;

/** Registers each game with the use cases, the saved games and the command line. Its screen is in {@link ScreensModule}. */
final class GamesModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder<GameRules<?>> rules = Multibinder.newSetBinder(binder(), new TypeLiteral<GameRules<?>>() {});
        rules.addBinding().to(QueensRules.class);
        rules.addBinding().to(KnightRules.class);

        Multibinder<GameFormat<?>> formats = Multibinder.newSetBinder(binder(), new TypeLiteral<GameFormat<?>>() {});
        formats.addBinding().to(QueensGameFormat.class);
        formats.addBinding().to(KnightGameFormat.class);

        Multibinder<GamePrinter<?>> printers = Multibinder.newSetBinder(binder(), new TypeLiteral<GamePrinter<?>>() {});
        printers.addBinding().to(QueensPrinter.class);
        printers.addBinding().to(KnightPrinter.class);
    }

    @Provides
    GameKinds kinds(GameCatalog catalog) {
        return catalog.kinds();
    }
}
