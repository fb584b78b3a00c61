package dev.boardwalk.application.model;

import java.util.Collection;

/**
 * The code that one module has for one type of game, or of search. Shared code looks a plugin up by the class of the
 * value in hand, and so never has to ask which game or search that is.
 *
 * @param <T> the type that the plugin handles
 */
public interface Plugin<T> {
    Class<T> handles();

    /** The plugin that handles a class. A missing one is a mistake in the wiring, which the tests of the wiring find. */
    static <P extends Plugin<?>> P find(Collection<P> plugins, Class<?> type) {
        for (P plugin : plugins) {
            if (plugin.handles().equals(type)) {
                return plugin;
            }
        }
        throw new IllegalStateException("No plugin is registered for " + type.getName());
    }
}
