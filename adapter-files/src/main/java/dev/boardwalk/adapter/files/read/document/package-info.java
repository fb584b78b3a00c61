/**
 * Takes the text out of reports: Word, OpenDocument, PDF, HTML, RTF and notebooks. Nothing in them is fetched or run. Each
 * library is used by one class, so it is loaded only when its kind of file turns up.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.document;

import org.jspecify.annotations.NullMarked;
