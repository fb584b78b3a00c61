/**
 * Opens zip, tar and gzip files with commons-compress, and limits what they may inflate to. Nothing in them is trusted.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.archive;

import org.jspecify.annotations.NullMarked;
