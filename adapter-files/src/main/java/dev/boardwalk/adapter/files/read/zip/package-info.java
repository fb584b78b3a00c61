/**
 * Reads the entries of zip files one after another, and writes nothing to disk. The JDK does the inflating. This package
 * adds what it leaves out: limits, names in GBK, and noticing that a zip is damaged or cut short.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.zip;

import org.jspecify.annotations.NullMarked;
