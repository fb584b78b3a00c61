/** Opens the file that a command writes its result to, and keeps that from destroying other files. */
@NullMarked
package dev.boardwalk.adapter.files.result;

import org.jspecify.annotations.NullMarked;
