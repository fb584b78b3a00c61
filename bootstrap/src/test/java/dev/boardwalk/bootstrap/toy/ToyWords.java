package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.application.text.Message;

/** Words for the toys. A real game or search has its own keys in the bundles, in both languages. */
final class ToyWords {
    private ToyWords() {}

    /** The pattern of this key is its one argument. */
    static Message of(String text) {
        return Message.of("list.one", text);
    }
}
