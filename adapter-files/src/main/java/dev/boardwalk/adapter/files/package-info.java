/** What is kept on disk. */
@NullMarked
package dev.boardwalk.adapter.files;

import org.jspecify.annotations.NullMarked;
