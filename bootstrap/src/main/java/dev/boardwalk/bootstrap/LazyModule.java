package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.TypeLiteral;
import jakarta.inject.Provider;
import java.util.List;
import java.util.function.Function;

/**
 * A Guice module whose bindings load nothing until they are used. Guice inspects every class that is bound in the usual
 * way when the program starts, although a command needs only one or two of them. The program's modules extend this
 * class, and bind an interface to a function that asks Guice for the class only when it is needed.
 */
abstract class LazyModule extends AbstractModule {
    <T> void bindLazily(Class<T> port, Class<? extends T> implementation) {
        bindToFunction(port, injector -> injector.getInstance(implementation));
    }

    /**
     * Binds a type to what a function makes. A {@code @Provides} method would do the same, but each one slows the
     * start.
     */
    <T> void bindToFunction(Class<T> type, Function<Injector, T> make) {
        Provider<Injector> injector = getProvider(Injector.class);
        bind(type).toProvider(() -> make.apply(injector.get()));
    }

    /** Binds a list to an instance of each class that {@link Plugins} lists under the interface {@code role}. */
    @SuppressWarnings("unchecked") // Plugins takes only classes that implement their role.
    <T> void bindPlugins(TypeLiteral<List<T>> list, Class<? super T> role) {
        Provider<Injector> injector = getProvider(Injector.class);
        bind(list)
                .toProvider(() -> injector.get().getInstance(Plugins.class).classesOf(role).stream()
                        .map(plugin -> (T) injector.get().getInstance(plugin))
                        .toList());
    }
}
