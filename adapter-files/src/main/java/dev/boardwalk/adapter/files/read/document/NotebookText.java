package dev.boardwalk.adapter.files.read.document;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what the cells of a Jupyter notebook have printed. Their code is no answer, and neither is the text between them. */
final class NotebookText {
    private NotebookText() {}

    static void read(byte[] bytes, DocumentText text) throws IOException {
        for (Object cell : listAt(JSON.std.anyFrom(bytes), "cells")) {
            if (at(cell, "attachments").isPresent()) {
                text.addPicture();
            }
            for (Object output : listAt(cell, "outputs")) {
                Object data = at(output, "data").orElse(Map.of());
                if (data instanceof Map<?, ?> types
                        && types.keySet().stream()
                                .anyMatch(type -> type.toString().startsWith("image/"))) {
                    text.addPicture();
                }
                listAt(output, "text").forEach(part -> text.add(part.toString()));
                listAt(data, "text/plain").forEach(part -> text.add(part.toString()));
            }
            text.add("\n\n");
        }
    }

    private static Optional<Object> at(Object object, String key) {
        return object instanceof Map<?, ?> fields ? Optional.ofNullable(fields.get(key)) : Optional.empty();
    }

    /** A notebook may write a text as one string, or as a list of its lines. */
    private static List<?> listAt(Object object, String key) {
        return at(object, key)
                .<List<?>>map(value -> value instanceof List<?> list ? list : List.of(value))
                .orElse(List.of());
    }
}
