package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import jakarta.inject.Provider;

/**
 * A module that can bind a port without inspecting the class behind it. Guice checks every class that is bound in the usual
 * way when the program starts, although a command needs only one or two of them.
 */
abstract class LazyModule extends AbstractModule {
    <T> void bindLazily(Class<T> port, Class<? extends T> implementation) {
        Provider<Injector> injector = getProvider(Injector.class);
        bind(port).toProvider(() -> injector.get().getInstance(implementation));
    }
}
