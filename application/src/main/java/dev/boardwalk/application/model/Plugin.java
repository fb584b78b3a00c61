package dev.boardwalk.application.model;

import java.util.Collection;

/**
 * The code that one module supplies for one type of game or search. Shared code looks a plugin up by the class of the
 * value that it holds, and so never has to ask which game or search that is.
 *
 * <p>For example, the rules of the knight's game are a plugin that handles {@code KnightBoard}, so they are found from
 * the class of a game's board.
 *
 * @param <T> the type that the plugin handles
 */
public interface Plugin<T> {
    Class<? extends T> handles();

    /** Returns the first plugin that handles a class. A missing plugin is a mistake in the wiring, which tests catch. */
    static <P extends Plugin<?>> P find(Collection<P> plugins, Class<?> type) {
        for (P plugin : plugins) {
            if (plugin.handles().isAssignableFrom(type)) {
                return plugin;
            }
        }
        throw new IllegalStateException("No plugin is registered for " + type.getName());
    }
}
