/** Reads a teacher's list of students, as a spreadsheet saves it. */
@NullMarked
package dev.boardwalk.adapter.files.read.roster;

import org.jspecify.annotations.NullMarked;
