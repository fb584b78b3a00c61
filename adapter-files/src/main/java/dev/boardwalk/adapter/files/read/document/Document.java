package dev.boardwalk.adapter.files.read.document;

/**
 * What a report holds.
 *
 * @param text its words and numbers, in the lines that a reader would see
 * @param hasPictures whether it also has pictures, which may show an answer
 */
public record Document(String text, boolean hasPictures) {}
